//! The level notation.

use super::*;

#[test]
fn every_token_prints_as_it_is_read() {
    for word in
        ". # ? 1 8 3- 3| 3+ * p x xxx m 2i ?iil 4+l xi mii pi *i _ _iih b bbi oooo ?- ?+il *l 1ilh"
            .split(' ')
    {
        assert_eq!(word.parse::<Token>().unwrap().to_string(), word);
    }
}

#[test]
fn some_tokens_have_two_spellings() {
    assert_eq!("0".parse::<Token>(), ".".parse());
    assert_eq!("1lii".parse::<Token>(), "1iil".parse());
    assert_eq!("1hli".parse::<Token>(), "1ilh".parse());
}

#[test]
fn a_bad_token_says_what_is_wrong() {
    for (words, why) in [
        ("q i l 1ll 1ili 1hh 1ihi bo ?? +1 1-- 0- 珠", BadToken::Unknown),
        ("9 300 9+", BadToken::NoSuchKind),
        ("xxxx", BadToken::TooStrong(Obstacle::Crate)),
        ("bbb", BadToken::TooStrong(Obstacle::Barrel)),
        ("ooooo", BadToken::TooStrong(Obstacle::Boulder)),
        ("1iii", BadToken::TooStrong(Obstacle::Ice)),
        (".i #i", BadToken::OffBoard(Obstacle::Ice)),
        (".h #h", BadToken::OffBoard(Obstacle::Honey)),
        ("xl ml pl bl ol _l .l", BadToken::NothingToLock),
    ] {
        for word in words.split(' ') {
            assert_eq!(word.parse::<Token>(), Err(why), "{word}");
        }
    }
}
