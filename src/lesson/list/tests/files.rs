use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::*;
use crate::lesson::list::word_list::LineNumber;
use crate::lesson::{ListForm, MOST_BYTES, MOST_PAIRS, OtherFormat};

#[test]
fn a_file_may_be_in_utf_8_or_utf_16() {
    let text = "单词,释义\r\napple,苹果\r\npear,梨\r\nice cream,冰淇淋\r\n";
    let marked = format!("\u{FEFF}{text}");
    let files = [
        text.as_bytes().to_vec(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for file in files {
        assert_eq!(read_file(&file), Ok(list(text)));
    }
}

#[test]
fn an_older_character_set_is_recognised_and_named() {
    let files = [
        (GBK, "dog,狗"),
        (GBK, "apple,苹果\npear,梨"),
        (GBK, "单词,释义\r\ncherry,樱桃\r\nkiwi,猕猴桃\r\n"),
        (BIG5, "teacher,老師\nstudent,學生\ncat,貓"),
        (SHIFT_JIS, "apple,りんご\ncat,ねこ\nschool,学校"),
        (EUC_KR, "a,사과\nb,고양이\nc,학교\nd,선생님\ne,친구\nf,시간\ng,가족"),
        (WINDOWS_1251, "apple,яблоко\ncat,кошка\ndog,собака"),
        (WINDOWS_1252, "greetings,Grüße\nfeet,Füße"),
        (WINDOWS_1252, "cheese,Käse\ndoor,Tür"),
    ];
    for (charset, text) in files {
        let expected = WordList { guessed_charset: Some(charset.name().into()), ..list(text) };
        assert_eq!(read_file(&charset.encode(text).0), Ok(expected));
    }
}

#[test]
fn the_command_line_names_forms_and_reasons_as_the_window_does() {
    use LeftOutReason::{ColumnHeadings, Note, Repeat, SectionHeading, SpareColumn, Title};
    use ListForm::{Anki, Commas, Quizlet, Semicolons, Spreadsheet, Tabs, TypedLines};

    let window = include_str!("../../../../assets/words/en.ftl").replace("{ $line }", "7");
    let forms = [Anki, Commas, Quizlet, Semicolons, Spreadsheet, Tabs, TypedLines];
    let repeat = Repeat { of: LineNumber(7) };
    let reasons = [ColumnHeadings, Note, repeat, SectionHeading, SpareColumn, Title];
    for words in
        forms.map(|form| form.to_string()).into_iter().chain(reasons.map(|why| why.to_string()))
    {
        assert!(window.contains(&format!(" = {words}\n")), "{words}");
    }
}

#[test]
fn bytes_that_are_no_text_are_named_by_their_line() {
    assert_eq!(problems(read_file(b"\xEF\xBB\xBFa,b\nc,\xFF")), [(2, ListCause::Damaged)]);
}

#[test]
fn a_file_of_another_kind_is_told_what_it_is() {
    let zip_with = |name| spreadsheets::zip(&[(name, "")]);
    let files = [
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".to_vec(), OtherFormat::Spreadsheet),
        (zip_with("Index/Document.iwa"), OtherFormat::Spreadsheet),
        (zip_with("word/document.xml"), OtherFormat::Document),
        (b"%PDF-1.7\n".to_vec(), OtherFormat::Document),
        (b"\x89PNG\r\n\x1A\n".to_vec(), OtherFormat::Picture),
        (b"\x7FELF\x02\x01\0\0".to_vec(), OtherFormat::Unknown),
    ];
    for (file, format) in files {
        assert_eq!(problems(read_file(&file)), [(0, ListCause::OtherFormat(format))]);
    }
}

#[test]
fn repeats_do_not_count_towards_the_most_pairs() {
    let full: String = (0..MOST_PAIRS).map(|number| format!("word{number},词{number}\n")).collect();
    assert_eq!(list(&full.repeat(2)).pairs.len(), MOST_PAIRS);
    assert_problem(&(full + "one,多"), MOST_PAIRS + 1, ListCause::TooManyPairs);
}

#[test]
fn a_huge_list_is_refused() {
    assert_eq!(problems(read_file(&vec![b'a'; MOST_BYTES + 1])), [(0, ListCause::TooLarge)]);
    assert_problem(&"a,b\n".repeat(30_000), 0, ListCause::TooLarge);
}

#[test]
fn an_error_names_its_first_problems_with_their_fixes() {
    let error = WordList::from_text(&format!("a,b\n{}", "fig,\n".repeat(25))).unwrap_err();
    assert_eq!((error.problems.len(), error.more), (20, 5));
    let message = error.to_string();
    assert!(message.starts_with("line 2, `fig`: only one side of a pair was found; add the other"));
    assert!(message.ends_with("\nand 5 more"));
}

#[test]
fn a_list_and_an_error_can_be_sent_as_json() {
    for result in ["Unit 1\na,b\na,b", "a,b\nc,"].map(WordList::from_text) {
        let json = serde_json::to_string(&result).unwrap();
        assert_eq!(serde_json::from_str::<Result<WordList, ListError>>(&json).unwrap(), result);
    }
}
