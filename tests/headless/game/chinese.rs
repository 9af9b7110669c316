//! In Chinese, the lists of levels and replays have no English left in them.

use super::rig::{Rig, write};

fn in_chinese() -> Rig {
    let mut rig = Rig::new(|plugin, home| {
        write(&home.join("settings.ron"), r#"(format: 1, data: (language: Some("zh-CN")))"#);
        write(&home.join("levels/坏.ron"), "Link(board: [\"1 2\"], oops: 1)");
        plugin
    });
    rig.assert_says_in_chinese("设置");
    rig
}

/// The texts with two small Latin letters in a row, which no key's name but Esc has.
fn english(rig: &mut Rig) -> Vec<String> {
    let has_word = |text: &String| {
        let text = text.replace("Esc", "").replace(".ron", "");
        text.as_bytes().array_windows::<2>().any(|pair| pair.iter().all(u8::is_ascii_lowercase))
    };
    rig.texts().into_iter().filter(has_word).collect()
}

#[test]
fn the_map_and_a_broken_file_of_the_players_are_in_chinese() {
    let mut rig = in_chinese();
    rig.keys("1 Escape q");
    assert_eq!(english(&mut rig), [""; 0]);
    rig.key("l");
    rig.assert_says("列有错误");
    assert_eq!(english(&mut rig), [""; 0]);
}

#[test]
fn a_replay_is_listed_and_watched_under_its_levels_chinese_name() {
    let mut rig = in_chinese();
    rig.key("1");
    rig.follow_hints();
    rig.keys("v Escape Escape m r");
    let row =
        rig.texts().into_iter().find(|text| text.starts_with("连连看 · 初次配对 · ")).unwrap();
    rig.press(&row);
    for words in ["初次配对", "上一步", "下一步", "菜单"] {
        rig.assert_says(words);
    }
    assert_eq!(english(&mut rig), [""; 0]);
}
