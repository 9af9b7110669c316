//! The level notation.

use super::*;

#[test]
fn every_token_prints_as_it_is_read() {
    for word in ". # ? 1 8 3- 3| 3+ * p x xxx m 2i ?iil 4+l xi mii pi *i".split(' ') {
        assert_eq!(word.parse::<Token>().unwrap().to_string(), word);
    }
}

#[test]
fn some_tokens_have_two_spellings() {
    assert_eq!("0".parse::<Token>(), ".".parse());
    assert_eq!("1lii".parse::<Token>(), "1iil".parse());
}

#[test]
fn a_bad_token_says_what_is_wrong() {
    for (words, why) in [
        ("q i l 1ll 1ili +1 1-- 0- 珠", BadToken::Unknown),
        ("?- ?| ?+ ?+il", BadToken::SpecialOfNoKind),
        ("9 300 9+", BadToken::NoSuchKind),
        ("xxxx", BadToken::CrateTooStrong),
        ("1iii", BadToken::IceTooThick),
        (".i #i", BadToken::IceOffBoard),
        ("xl ml pl *l .l", BadToken::NothingToLock),
    ] {
        words.split(' ').for_each(|word| assert_eq!(word.parse::<Token>(), Err(why), "{word}"));
    }
}
