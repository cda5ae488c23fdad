use super::Lang;
use super::files::decode_name;

#[test]
fn each_chinese_catalogue_keeps_to_its_own_script() {
    let (simplified, traditional) =
        ("戏输这个开关无时标记后数点击", "戲輸這個開關無時標記後數點擊");
    for (lang, foreign) in [(Lang::Simplified, traditional), (Lang::Traditional, simplified)] {
        assert_eq!(
            (lang.catalogues().concat() + lang.page_catalogue())
                .lines()
                .find(|line| line.contains(|c| foreign.contains(c))),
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

#[test]
fn a_name_is_read_in_the_code_page_that_it_was_written_in() {
    use encoding_rs::{BIG5, GBK, WINDOWS_1252};
    for (lang, encoding, names) in [
        (Lang::English, WINDOWS_1252, "José Müller Conceição Éric Jääskeläinen Þór"),
        (Lang::English, GBK, "王嘉宁 张三 李 陈伟 Wang王伟"),
        (Lang::English, BIG5, "陳大文 張三"),
        (Lang::Simplified, GBK, "玩 刘洋 扫雷abc"),
        (Lang::Traditional, BIG5, "玩 林志明"),
        (Lang::Simplified, WINDOWS_1252, "José"),
    ] {
        for name in names.split(' ') {
            assert_eq!(decode_name(lang)(&encoding.encode(name).0), name);
        }
    }
}
