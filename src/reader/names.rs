//! What the names of columns, and the keys of JSON, mean.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::shape::is_one_of;
use crate::text::clean;
use crate::text::letter::is_combining;

/// What a name says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    Answer,
    Hint,
    Prompt,
    /// The answer or its hint, by its place among the columns.
    Language,
    /// It often heads a column, but as often is a word to play.
    Vague,
    /// Known, and seldom of use in a game.
    Unused,
}

/// Where several columns could serve, the name that is listed first wins.
const NAMES: [(Meaning, &str); 6] = [
    (
        Meaning::Answer,
        "answer word term phrase vocabulary vocab lemma headword solution secret spelling front \
         wort begriff vokabel antwort mot réponse palabra término respuesta parola palavra woord \
         ord sana słowo slovo kelime слово λέξη wörter vokabeln parole woorden słowa \
         слова kelimeler resposta risposta \
         expression kata từ 单词 單字 词语 単語 단어 كلمة מילה शब्द",
    ),
    (
        Meaning::Hint,
        "hint clue definition meaning translation description back question hinweis tipp \
         bedeutung übersetzung indice définition traduction pista definición significado \
         traducción indizio definizione dica betekenis podpowiedź подсказка перевод значение \
         mean def explanation gloss hinweise indizi significato traduzione definição tradução \
         descrição descripción beschreibung vertaling ledtråd tłumaczenie підказка ipucu anlam \
         arti petunjuk pregunta pergunta frage nghĩa 释义 意思 提示 意味 뜻 의미 معنى",
    ),
    (
        Meaning::Prompt,
        "prompt category topic theme section question kategorie catégorie categoría categoria \
         tema thema thème categorie kategoria kategori категория тема",
    ),
    (
        Meaning::Language,
        "english german french spanish italian portuguese dutch swedish norwegian danish finnish \
         icelandic polish czech slovak hungarian romanian croatian serbian bulgarian ukrainian \
         russian greek turkish arabic hebrew persian hindi urdu bengali thai vietnamese indonesian \
         chinese mandarin japanese korean latin welsh irish catalan swahili esperanto deutsch \
         englisch französisch spanisch italienisch latein français anglais allemand espagnol \
         español inglés francés alemán italiano inglese português inglês nederlands engels \
         svenska engelska norsk dansk engelsk suomi polski angielski türkçe русский английский \
         kanji hanzi en de fr es pt nl sv pl ru ja ko zh",
    ),
    (
        Meaning::Vague,
        "name title text country capital city state animal author nom nombre nome land hauptstadt \
         pays capitale país",
    ),
    (
        Meaning::Unused,
        "# no nr id number index rank count frequency freq length level difficulty points score \
         date pos speech type class gender article plural pronunciation ipa example sentence note \
         comment tag source image audio unit lesson week kana pinyin romaji reading \
         url img picture version created updated transcription phonetic meta metadata deck",
    ),
];

/// Names of an answer or a hint that are also everyday words in a list.
const EVERYDAY: &str = "answer phrase solution secret front back question mean expression";

/// Names of columns that can stand in for a hint where there is none.
const AIDS: &str = "example examples sentence sentences usage context kana pinyin romaji reading";

/// What comes before the number of a heading.
const HEADINGS: &str = "week unit lesson chapter day list set level part section term group \
    woche lektion kapitel semaine leçon unité semana lección unidad lição settimana lezione les \
    vecka tydzień урок неделя тиждень hafta";

const MAX_NAME_WORDS: usize = 3;

/// Far longer than any name, so that a huge cell costs nothing.
const MAX_NAME_BYTES: usize = 200;

/// No header has more names than this that are worth looking at.
const MAX_COLUMNS: usize = 64;

/// How well a name suits a meaning. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// So "Word" beats "Related word".
    words: usize,
    place_in_list: usize,
}

/// The words of a name, in lower case: "Spelling_words" and "spellingWords" are
/// `spelling`, `words`.
pub fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in clean(&name[..name.floor_char_boundary(MAX_NAME_BYTES)]).chars() {
        if previous.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
        previous = c;
    }
    spaced
        .split(|c: char| !c.is_alphanumeric() && !is_combining(c) && c != '#')
        .filter(|word| !word.chars().all(char::is_numeric))
        .map(str::to_owned)
        .collect()
}

/// Where a word, or its singular, stands among the names for `meaning`.
fn place_in_list(word: &str, meaning: Meaning) -> Option<usize> {
    static PLACES: LazyLock<HashMap<(Meaning, &str), usize>> = LazyLock::new(|| {
        let mut places = HashMap::new();
        for (meaning, names) in NAMES {
            places.extend(names.split(' ').map(|name| (meaning, name)).zip(0..));
        }
        places
    });
    let forms = [word, word.strip_suffix('s').unwrap_or(word)];
    forms
        .into_iter()
        .filter_map(|form| PLACES.get(&(meaning, form)).copied())
        .min()
}

/// A name of up to three words is known by its last, as "Part of speech" and "English word" are.
fn rank_of_words(words: &[String], meaning: Meaning) -> Option<Rank> {
    // "a word" is a hint that happens to end like a name.
    let has_article = words.len() > 1 && is_one_of(&words[0], "a an the to");
    if words.len() > MAX_NAME_WORDS || has_article {
        return None;
    }
    Some(Rank {
        words: words.len(),
        place_in_list: place_in_list(words.last()?, meaning)?,
    })
}

/// By a name's last word, or failing that by any, as in "Words to learn".
pub fn rank(name: &str, wanted: Meaning) -> Option<Rank> {
    if let Some(rank) = rank_of_words(&words_of(name), wanted) {
        return Some(rank);
    }
    if !matches!(
        meaning(name),
        None | Some(Meaning::Language | Meaning::Vague)
    ) {
        return None;
    }
    let words = words_of(name);
    let places = words
        .iter()
        .filter_map(|word| place_in_list(word.trim_end_matches(char::is_numeric), wanted));
    Some(Rank {
        words: usize::MAX,
        place_in_list: places.min()?,
    })
}

pub fn mentions(name: &str, meaning: Meaning) -> bool {
    rank(name, meaning).is_some()
}

pub fn meaning(name: &str) -> Option<Meaning> {
    let words = words_of(name);
    let mut meanings = NAMES.iter().map(|(meaning, _)| *meaning);
    meanings.find(|&meaning| rank_of_words(&words, meaning).is_some())
}

/// "Word" or "Words", which at the top of a spreadsheet's column is no word to play.
pub fn is_plainest(name: &str) -> bool {
    is_one_of(name, "word words")
}

pub fn is_everyday(name: &str) -> bool {
    is_one_of(name, EVERYDAY)
}

/// Whether a column of this name, which may be unknown, could have the words or their hints.
pub fn may_hold_text(name: &str) -> bool {
    let is_aid = words_of(name).iter().any(|word| is_one_of(word, AIDS));
    is_aid || !matches!(meaning(name), Some(Meaning::Unused | Meaning::Prompt))
}

/// Whether a cell could be the name of the words or of their hints, and is no everyday word.
pub fn may_name_a_column(cell: &str) -> bool {
    !is_everyday(cell)
        && matches!(
            meaning(cell),
            Some(Meaning::Answer | Meaning::Hint | Meaning::Vague)
        )
        && !cell.contains(char::is_numeric)
}

/// "Week 3", "Unit 2: Animals" or "Day1".
pub fn is_numbered_heading(text: &str) -> bool {
    let Some(digit) = text.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    text.len() <= MAX_NAME_BYTES / 4
        && is_one_of(text[..digit].trim_end_matches([' ', '#']), HEADINGS)
}

/// Where the cell is that `--columns` calls `name`.
pub fn position(cells: impl IntoIterator<Item = impl AsRef<str>>, name: &str) -> Option<usize> {
    cells
        .into_iter()
        .position(|cell| clean(cell.as_ref()).to_lowercase() == name)
}

/// Whether cells name different things, as "word, hint" and "English, French" do.
/// "mot, word" may well be a line of vocabulary.
pub fn are_a_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells: Vec<&str> = cells
        .take(MAX_COLUMNS)
        .filter(|cell| !cell.is_empty())
        .collect();
    let known: Vec<Meaning> = cells.iter().filter_map(|cell| meaning(cell)).collect();
    let has = |wanted| known.contains(&wanted);
    let languages = known.iter().filter(|&&it| it == Meaning::Language).count();
    let names_words = has(Meaning::Answer) || has(Meaning::Hint) || languages > 0;
    let differ = known.iter().any(|&it| it != known[0]) || languages > 1;
    // Over a wide table, one telling name is enough.
    let is_wide = cells.len() > 2
        && cells
            .iter()
            .all(|cell| words_of(cell).len() <= MAX_NAME_WORDS);
    let has_telling_name = cells
        .iter()
        .any(|cell| meaning(cell) == Some(Meaning::Answer) && !is_everyday(cell));
    (names_words
        && differ
        && (cells.len() > 2 || cells.iter().all(|cell| !cell.contains(char::is_numeric))))
        || (is_wide && has_telling_name)
}
