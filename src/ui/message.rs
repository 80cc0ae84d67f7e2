//! Everything that a player reads, by name. The texts are in `words/messages`.

use std::fmt::Display;

/// What fills a placeholder.
pub type Value<'a> = &'a dyn Display;

/// Defines `enum Message`. `Won { tries }` below becomes a variant with the field
/// `tries`, whose text is the line `Won = ... {tries} ...` of a file of messages.
macro_rules! messages {
    ($($name:ident $({ $($field:ident),+ })?,)+) => {
        #[derive(Clone, Copy)]
        pub enum Message<'a> {
            $($name $({ $($field: Value<'a>),+ })?,)+
        }

        impl<'a> Message<'a> {
            #[cfg(test)]
            pub const ALL: &'static [(&'static str, &'static [&'static str])] =
                &[$((stringify!($name), &[$($(stringify!($field)),+)?]),)+];

            pub fn into_parts(self) -> (&'static str, Vec<(&'static str, Value<'a>)>) {
                match self {
                    $(Self::$name $({ $($field),+ })? => {
                        (stringify!($name), vec![$($((stringify!($field), $field)),+)?])
                    })+
                }
            }
        }
    };
}

messages! {
    Language, Label { label },

    Title, Word, Guessed, Missed, TriesLeft, Hint, Answer, Score, Share, NoScore,
    Topic, Meaning, LastTry,

    GuessPrompt, KeyPrompt, WordPrompt, WholeWordPrompt, ForHelp, GoOn, Offer { question },
    KeyEnter, KeyEsc, ToMenu, ToHelp, ToTypeAWord, ToGoOn, ToChoose, ToGo, ToGoBack, ToPlay,
    Yes, No, PlayAgain, NextWord, TryAgain, SaveAgain,

    LetterHit { letter }, LetterMiss { letter }, WordHit { word }, WordMiss { word },
    Repeated { guess }, NotAGuess, OtherScript, OneLetter { letter }, BlanksLeft,
    SeveralLines, TypeCommand { command },
    Revealed { letter }, HintBought, HintShown, NoHint { command }, NoTryToSpare { command },
    NothingToReveal, Thinking,

    CommandHelp, CommandHint, CommandReveal, CommandSkip, CommandKnow, CommandMenu, CommandQuit,
    HelpTitle, CloseHelp,
    HelpLines, HelpKeys, HelpCost, HelpHint, HelpReveal, HelpSkip, HelpKnow, HelpMenu, HelpQuit,

    YouWon, BetterLuck, LeftAsLoss,
    Won { tries }, Lost, Skipped, Unfinished, WordOf { number, count }, WordCount { count },
    SoFar { won, played, score }, Tally { won, played, score }, ToPractise, NothingToReview, Evil,
    Daily { date }, DailyPlayed, Streak { current, best },
    StreakOver { days, best },
    NextDaily { hours, minutes }, ShareWon { tries }, ShareLost,

    Level { level }, LevelUp { level }, UpToTop { level }, LevelDown { level },
    OneMoreWin { level }, LevelLabel,

    You, TheComputer, Misses { count }, KnewTheList, BeatComputer, TiedComputer, BehindComputer,
    Contests { player, computer }, FormerSecrets { words },

    FreeHint, FoundLabel, NotFoundLabel, AnotherRun,
    SurvivalRules, SurvivalWord { number }, TriesCarried { tries }, WordsFound, PersonalBest, NewBest,
    ShareRun { count },

    SetChallenge, GotChallenge, SendChallenge, FromAFriend, SendBack,

    Menu, MenuPrompt, MenuContinue, MenuQuit, EndsRun, EndsGame, EndsTest, LosesWord, DailyWaits,
    AboutDailyPaused,
    NoSuchChoice { count },
    WhichChoice { names }, MenuSnowman, ToLevel, ToCopy, Copied, ToCatchUp, CatchUpPrompt,
    HearChoices, MenuClassic,
    MenuDaily, MenuSurvival, MenuTopic, MenuEvil, MenuTwoPlayers, MenuChallenge, MenuSolve,
    MenuStats, AboutClassic, AboutDaily, AboutDailyPlayed, AboutSurvival, AboutTopic, AboutEvil,
    AboutTwoPlayers, AboutChallenge, AboutSolve, AboutStats, StreakLabel, BestLabel,
    MissedDayPrompt, NoMissedDay, OtherMonths, Months, Weekdays, DayWon, DayLost, DayCaughtUp,
    DayMissed, DailyScores, SurvivalBest,
    NamePractice, NameReview, NameTest, NameDictation,

    PracticeOpening { due, new, learned }, PracticeLeft { due, new }, NextDue { count, date },
    NothingDue { date },

    NewWords, CoverWords, Resting, OtherAnswer { word }, TrueSpelling { word },
    WrongArticle { word }, AlsoRight { words }, KnowSome { command }, MarkedKnown,
    BackTomorrow, BackIn { days }, WhyNew, WhyOneMistake, WhyRevealed, WhyMisses,

    SpellPrompt, WholeWordsOnly, HelpSpell, HelpSpellCost, LookAtWord, CoverWord,
    Misspelt { number, word }, RightFirstTime { right, words }, Unanswered,
    YouTyped { text }, EndsTooSoon, ArticleMiss { word }, CapitalsCount, CallTeacher,
    Listen, Answered { count, words }, HandIn, HandInPrompt { command }, NotHandedIn,
    NoMoreWords, EnterKeeps, HowToGoBack { command }, CommandBack, ToAnotherWord,

    TeamTurns { count }, TeamTurn { team }, TeamWins { team }, TeamsDraw { teams },

    SetSecret { setter, guesser }, SecretPrompt, BadSecret { most }, GotSecret { guesser },
    HintPrompt, ToGuess { guesser }, Standing { first, second }, SwapOver,
    Winner { player, high, low }, Draw { score }, UnequalTurns,

    SpokenBoard { letters, word, tries }, SpokenHit { letter, numbers }, SpokenMiss { letter },
    SpokenMisses { misses }, And { most, last }, Blank, Blanks { count }, Space, Hyphen,
    Apostrophe, Comma, Dot, ExclamationMark, QuestionMark, Capital { letter }, Spelt { letters },

    ThinkOfWord, ThinkOfPhrase, LengthPrompt, BadLength { most }, Candidates, Guess, HowToReply,
    WhereIs { letter }, BadReply, BadNumber { count }, NoMatch, SaidLetter { number, letter },
    SaidNo { letter }, NoWordFits, TriedAll, UndoOrEnd, SolverWon { tries, word }, SolverLost,
    YourWord, WellPlayed { word },

    Played, Wins, WinRate, MeanScore, CurrentStreak, BestStreak, DailyStreak, NotPlayed, NoRounds,
    RoundsByScore, MissedMost, WordsInBoxes, MissedTimes { word, count },
    SpokenScoreRow { score, count }, SpokenBoxRow { number, count }, AndMore { words },
    DueSoon, SpokenDueRow { date, count }, DaysInARow,
}
