use super::Lang;

#[test]
fn each_chinese_catalogue_keeps_to_its_own_script() {
    let (simplified, traditional) =
        ("戏输这个开关无时标记后数点击", "戲輸這個開關無時標記後數點擊");
    for (lang, foreign) in [(Lang::Simplified, traditional), (Lang::Traditional, simplified)] {
        assert_eq!(
            lang.catalogues().concat().lines().find(|line| line.contains(|c| foreign.contains(c))),
            None
        );
    }
}

#[test]
fn locales_choose_the_script_that_their_readers_use() {
    for locale in ["zh_TW.UTF-8", "zh-HK", "zh_MO", "zh-Hant", "zh-Hant-CN"] {
        assert_eq!(Lang::from_locale(locale), Some(Lang::Traditional), "{locale}");
    }
    for locale in ["zh", "zh_CN.GB18030", "zh-SG", "zh-Hans-HK"] {
        assert_eq!(Lang::from_locale(locale), Some(Lang::Simplified), "{locale}");
    }
    assert_eq!(Lang::from_locale("en_GB"), Some(Lang::English));
    assert_eq!(Lang::from_locale("de_DE"), None);
}
