//! Where the board, the bowl, the words and the buttons go, in a window of any shape.
//!
//! The board and the bowls never move during a game, and no move's button ever comes near a bowl.
//! So however a person hammers on the bowl, they cannot choose a move.

use cangua_ui::{Area, Needs, TableLayout};

use super::areas::{Cut, Side, button, grid, turned_button};
use crate::view::models::list;

const PAD: f32 = 4.0;
const TOUCH: f32 = 48.0;
/// How much taller than wide a square may be drawn.
const STRETCH: f32 = 1.5;
/// How much wider than tall.
const WIDEN: f32 = 1.2;
/// The least that holds two rows of buttons, and the same under a prompt.
const BUTTONS: f32 = 132.0;
const TRAY: f32 = 196.0;
const PANEL: f32 = 244.0;
const STRIP: f32 = 128.0;
/// Between the bowl and the nearest button.
const GUARD: f32 = 8.0;

pub fn lay_out(needs: &Needs) -> TableLayout {
    let window = Area { x: 0.0, y: 0.0, width: needs.width, height: needs.height }.inset(PAD);
    let bar = if needs.tools > 1 { TOUCH + PAD } else { 0.0 };
    let below = window.width.min(window.height - bar - TRAY - PAD);
    let beside = window.height.min(window.width - (window.width * 0.3).clamp(PANEL, 400.0) - PAD);
    let corner = (window.width - 64.0 - PAD).min(window.height - 116.0 - PAD);
    let roomy = below.max(beside);
    if roomy < 280.0 && corner > roomy {
        cornered(window, corner, needs)
    } else if needs.lying_flat {
        lying_flat(window, needs)
    } else if below >= beside {
        upright(window, below, needs)
    } else {
        sideways(window, beside, needs)
    }
}

/// The board takes all the height that it can use, over the tray.
fn upright(window: Area, side: f32, needs: &Needs) -> TableLayout {
    let mut rest = window.centred(side.max(352.0), window.height.min(side * STRETCH + 380.0));
    let tray = TRAY.max(side * 0.5).min(rest.height - side);
    let has_bar = needs.tools > 1 || rest.height - side * 1.35 - tray >= TOUCH + 2.0 * PAD;
    let bar = has_bar.then(|| rest.cut(Side::Top, TOUCH, PAD));
    let height = (rest.height - tray - PAD).clamp(side, side * STRETCH);
    let board = rest.cut(Side::Top, height, PAD).centred(side, height);
    TableLayout { board, ..handheld(rest, bar, needs) }
}

/// Room to spare goes to the paddocks, as wider squares, and to the bowl.
fn sideways(window: Area, side: f32, needs: &Needs) -> TableLayout {
    let width = (window.width * 0.68).clamp(side, side * WIDEN);
    let mut rest = window.centred(width + PAD + (side * 0.7).max(520.0), side.max(312.0));
    let board = rest.cut(Side::Left, width, PAD).centred(width, side);
    let bar = rest.cut(Side::Top, TOUCH, PAD);
    TableLayout { board, ..handheld(rest, Some(bar), needs) }
}

/// One tray for everybody: the prompt, and under it the bowl, with the buttons beside or below that.
fn handheld(tray: Area, bar: Option<Area>, needs: &Needs) -> TableLayout {
    let mut body =
        tray.inset(if tray.width > 340.0 && tray.height > 210.0 { 2.0 * PAD } else { PAD });
    let mut head = body.cut(Side::Top, (tray.height * 0.22).clamp(52.0, 120.0), GUARD);
    let tools = match bar {
        Some(bar) => spread(bar, needs.tools),
        None => vec![head.cut(Side::Left, TOUCH, 2.0).centred(TOUCH, TOUCH)],
    };
    let prompt = head.clone();
    head.cut(Side::Left, PAD, 0.0);
    let beside = body.height.min((body.width * 0.37).max(body.width - 216.0));
    let above = body.width.min(body.height - (body.height * 0.35).max(BUTTONS) - GUARD);
    let bowl_side = beside.max(above);
    let roll = body.cut(if above > beside { Side::Top } else { Side::Right }, bowl_side, GUARD);
    let scene = body.clone();
    let code_side = if needs.has_code { body.height.min(body.width * 0.6) } else { 0.0 };
    let code = body.cut(Side::Right, code_side, code_side.min(PAD)).centred(code_side, code_side);
    let buttons = grid(&mut body, needs.buttons);
    let (title, detail) = match body.height {
        52.0.. => (head.clone(), body.centred(body.width - 3.0 * PAD, body.height)),
        _ => share(head.clone(), needs),
    };
    let (scene_title, scene_detail) = share(head, &Needs { has_detail: true, ..needs.clone() });
    TableLayout {
        tray,
        bowl: roll.centred(bowl_side, bowl_side),
        roll,
        prompt,
        code,
        title,
        detail,
        scene,
        scene_title,
        scene_detail,
        tools: list(tools),
        buttons: list(buttons.into_iter().map(button)),
        ..TableLayout::default()
    }
}

/// In split screen the board comes first, with the bowl beside it and a strip beneath.
fn cornered(window: Area, side: f32, needs: &Needs) -> TableLayout {
    let mut tray = window;
    let mut column = tray.cut(Side::Top, side, PAD);
    let board = column.cut(Side::Left, side, PAD);
    let mut tool = |_| column.cut(Side::Top, TOUCH, 2.0).centred(TOUCH, TOUCH);
    let tools: Vec<_> = (0..needs.tools).map(&mut tool).collect();
    column.cut(Side::Bottom, GUARD, 0.0);
    let bowl_side = column.width.min(column.height).min(96.0);
    let mut body = tray.inset(PAD);
    let mut scene = body.clone();
    let mut words = body.cut(Side::Top, if needs.buttons > 6 { 26.0 } else { 44.0 }, 2.0);
    words.cut(Side::Left, PAD, 0.0);
    let buttons = grid(&mut body, needs.buttons);
    let (title, detail) = match needs.buttons {
        0 => (words, body.inset(PAD)),
        _ => (words.cut(Side::Left, words.width * 0.36, PAD), words),
    };
    let mut scene_detail = scene.cut(Side::Right, scene.width * 0.5, PAD);
    TableLayout {
        board,
        tray,
        bowl: column.centred(bowl_side, bowl_side),
        roll: column,
        title,
        detail,
        scene,
        scene_title: scene_detail.cut(Side::Top, 32.0, 0.0),
        scene_detail,
        tools: list(tools),
        buttons: list(buttons.into_iter().map(button)),
        ..TableLayout::default()
    }
}

/// A strip at each end. The nearer to the player is their tray, turned to face them, and the
/// other has the tools.
fn lying_flat(window: Area, needs: &Needs) -> TableLayout {
    let is_tall = window.height >= window.width;
    let (short, long) = (window.width.min(window.height), window.width.max(window.height));
    let least = (short * 0.38).clamp(STRIP, 170.0);
    let side = short.min(long - 2.0 * (least + PAD));
    let length = if is_tall { (long - 2.0 * (least + PAD)).min(side * STRETCH) } else { side };
    let strip = ((long - length) / 2.0 - PAD).min(300.0);
    let (across, along) = (side.max(short.min(352.0)), length + 2.0 * (strip + PAD));
    let (mut rest, start, end) = match is_tall {
        true => (window.centred(across, along), Side::Top, Side::Bottom),
        false => (window.centred(along, across), Side::Left, Side::Right),
    };
    let (far, near) = (rest.cut(start, strip, PAD), rest.cut(end, strip, PAD));
    let is_near = needs.facing == 0 || needs.facing == if is_tall { 3 } else { 1 };
    let (tray, other) = if is_near { (near, far) } else { (far, near) };

    let bowl_side = (across * 0.26).clamp(60.0, 200.0).min(strip - 2.0 * PAD);
    let bowl_end = if is_tall { Side::Right } else { Side::Bottom };
    let [mut body, mut spare] = [&tray, &other].map(|strip| strip.inset(PAD));
    let roll = body.cut(bowl_end, bowl_side, GUARD);
    spare.cut(bowl_end, bowl_side, GUARD);
    let tools = spare.cut(if spare.width > 160.0 { Side::Top } else { Side::Left }, TOUCH, PAD);

    let turn = (360 - 90 * needs.facing) % 360;
    let mut seen = body.as_seen(turn);
    // It has room for a hint, so that the buttons stay where they are when one is given.
    let mut title = seen.cut(Side::Top, (5200.0 / seen.width).clamp(30.0, 64.0), 2.0);
    let buttons = grid(&mut seen, needs.buttons);
    if needs.buttons == 0 {
        title.height += seen.cut(Side::Top, seen.height * 0.25, 0.0).height;
    }
    for words in [&mut title, &mut seen] {
        *words = words.centred(words.width - 3.0 * PAD, words.height);
    }
    let detail = if seen.height >= 44.0 { seen.turned(&body, turn) } else { spare.clone() };
    let mut scene_detail = spare.as_seen(turn);
    let scene_title = scene_detail.cut(Side::Top, 26.0, 0.0);
    let turned = |area: Area| turned_button(area, &body, turn);
    TableLayout {
        board: rest.centred(side, length),
        tray,
        bowl: roll.centred(bowl_side, bowl_side),
        roll,
        prompt: Area::default(),
        code: Area::default(),
        title: title.turned(&body, turn),
        detail,
        scene_title: scene_title.turned(&spare, turn),
        scene_detail: scene_detail.turned(&spare, turn),
        tools: list(spread(tools, needs.tools)),
        buttons: list(buttons.into_iter().map(turned)),
        scene: body.clone(),
        turn,
    }
}

/// Pause at one end of a bar, and the other tools at the other.
fn spread(mut bar: Area, tools: i32) -> Vec<Area> {
    let (start, end) =
        if bar.width > bar.height { (Side::Left, Side::Right) } else { (Side::Top, Side::Bottom) };
    let mut places: Vec<_> = (1..tools).map(|_| bar.cut(end, TOUCH, PAD)).collect();
    places.push(bar.cut(start, TOUCH, 0.0));
    places.reverse();
    places
}

/// A title over its detail, if it has one.
fn share(mut area: Area, needs: &Needs) -> (Area, Area) {
    let title = area.height * if needs.has_detail { 0.42 } else { 1.0 };
    (area.cut(Side::Top, title, 0.0), area)
}
