//! One puzzle: the board, the moves, and then their chances.

use cangua_engine::{Puzzle, Seat};
use cangua_records::PlayerAnswers;
use cangua_ui::{AppWindow, BoardAdapter, Bubble, Entry, Mark, PuzzleAdapter};
use slint::ComponentHandle;

use crate::geometry::Orientation;
use crate::state::{Outfit, PuzzleMessage, Quiz};
use crate::table::{Choice, Intent};
use crate::view::art::{self, Pose};
use crate::view::entries::pictured;
use crate::view::house_rules;
use crate::view::models::refill;
use crate::view::sender::EventSender;
use crate::view::sprites::{self, Moment};
use crate::words::{self, Names, choices, prompts, puzzles};

pub struct Props<'a> {
    pub quiz: &'a Quiz,
    pub answers: &'a PlayerAnswers,
    pub outfit: Outfit,
}

pub fn connect(ui: &AppWindow, sender: &EventSender) {
    let page = ui.global::<PuzzleAdapter>();
    let choose = |index: i32| PuzzleMessage::Act(Intent::Choose(index as usize));
    page.on_choose(on!(sender, |_, index| Some(choose(index))));
    page.on_go_on(sender.sends(PuzzleMessage::Next));
}

pub fn show(ui: &AppWindow, Props { quiz, answers, outfit }: Props) {
    let (position, names) = (quiz.puzzle.position(), Names::colours());
    let hats = outfit.hats(|seat| seat == Seat::Red);
    let board = ui.global::<BoardAdapter>();
    let moment = Moment { own: Some(Seat::Red), ..Moment::still(position, hats) };
    sprites::paint(&board, &moment, &names);
    board.set_marks(refill(board.get_marks(), marks(quiz, moment.orientation)));
    board.set_bubble(Bubble::default());

    let page = ui.global::<PuzzleAdapter>();
    let title = tr!("Puzzle {number} of {all}", number = quiz.number + 1, all = Puzzle::A_DAY);
    page.set_title(title.into());
    let caption = caption(quiz, &names);
    page.set_caption(Entry { art: art::dressed(&caption.art, &hats).into(), ..caption });
    page.set_choices(refill(page.get_choices(), buttons(quiz, &names)));
    let next = quiz.answer.map(|_| match answers.on(quiz.day).next() {
        Some(_) => tr!("Next puzzle"),
        None => tr!("See the day's result"),
    });
    page.set_next(next.unwrap_or_default().into());
}

/// Every move, until a wrong answer leaves only that and the best, each with what could follow.
fn marks(Quiz { choice, sequels, .. }: &Quiz, board: Orientation) -> Vec<Mark> {
    if sequels.is_empty() {
        return sprites::choice_marks(choice, board);
    }
    let (mut marks, mut lettered) = (Vec::new(), Vec::new());
    for sequel in sequels {
        let (legal, letter) = (&choice.moves[sequel.index], Choice::letter(sequel.index));
        let odds = format!("{letter} {}", puzzles::odds(&sequel.replies));
        marks.extend(sprites::reply_marks(&sequel.replies, odds, choice.is_best(legal), board));
        lettered.push((legal, letter, choice.is_best(legal)));
    }
    sprites::move_marks(&lettered, &lettered, board).into_iter().chain(marks).collect()
}

fn caption(quiz: &Quiz, names: &Names) -> Entry {
    let Some(answer) = quiz.answer else {
        let face = quiz.puzzle.roll().total();
        let position = quiz.puzzle.position();
        let rule =
            quiz.puzzle.house_rule().map(|rule| house_rules::in_a_line(rule, position.rules()));
        let detail = prompts::advice(position, Seat::Red, &quiz.choice, names)
            .or(rule)
            .unwrap_or_else(|| tr!("Traditional rules. Which move wins most often?"));
        let title = tr!("You are red, and rolled {roll}", roll = face);
        return pictured(art::die(face), title, detail);
    };
    let (verdict, why) = quiz.verdict(answer);
    let pose = if answer.is_right { Pose::Winning } else { Pose::Blocked };
    pictured(art::horse(Seat::Red, pose), verdict, why)
}

fn buttons(quiz: &Quiz, names: &Names) -> Vec<cangua_ui::Choice> {
    let Quiz { puzzle, choice, answer, .. } = quiz;
    let captions = choices::captions(puzzle.position(), choice, names);
    let button = |(index, caption): (usize, choices::Caption)| cangua_ui::Choice {
        letter: Choice::letter(index).into(),
        title: caption.title.into(),
        detail: choice.chance(&choice.moves[index]).map(words::percent).unwrap_or_default().into(),
        art: caption.picture.into(),
        focused: answer
            .map_or(choice.is_focused(index), |answer| usize::from(answer.pick) == index),
        best: choice.is_best(&choice.moves[index]),
    };
    captions.into_iter().enumerate().map(button).collect()
}
