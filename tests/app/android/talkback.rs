//! The tree as AccessKit's Android adapter reads it: through its consumer and its filter.

use accesskit::{Action, ActionRequest, NodeId, TreeId};
use accesskit_consumer::{NodeRef, Tree, common_filter};
use cangua_engine::Level;
use cangua_records::Memory;
use cangua_ui::Screen;
use i_slint_core::window::WindowInner;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use slint::ComponentHandle;

use super::{on_a_phone, tree};
use crate::open;
use crate::support::family::Family;
use crate::support::{BETWEEN_TAPS, Shorthand, TestApp, alone, cups, games, journey};

/// Building it fails on a node that is missing or comes twice.
fn read(app: &TestApp) -> Tree {
    // A real window has drawn by now, which does this.
    WindowInner::from_pub(app.handle.ui().window()).ensure_tree_instantiated();
    Tree::new(tree::tree(&app.handle), true)
}

/// In the order that swiping reaches them.
fn reachable<'a>(node: NodeRef<'a>) -> Vec<NodeRef<'a>> {
    [node].into_iter().chain(node.filtered_children(common_filter).flat_map(reachable)).collect()
}

fn words(node: &NodeRef) -> String {
    if node.label_comes_from_value() { node.value() } else { node.label() }.unwrap_or_default()
}

/// Returns whether any node with words that begin so takes the action.
fn ask(app: &TestApp, start: &str, action: Action) -> bool {
    let tree = read(app);
    let suits =
        |node: &NodeRef| node.data().supports_action(action) && words(node).starts_with(start);
    let Some(node) = reachable(tree.state().root()).into_iter().rfind(suits) else { return false };
    act(app, node.locate().0, action).unwrap();
    app.wait(BETWEEN_TAPS);
    true
}

fn act(app: &TestApp, target_node: NodeId, action: Action) -> Option<()> {
    let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    tree::act(&app.handle, &request)
}

/// TalkBack scrolls a list as the swipes come to its end.
fn press(app: &TestApp, names: &[&str]) {
    for name in names {
        let is_pressed = |scroll| {
            (0..30)
                .map_while(|step| {
                    (step == 0 || ask(app, "", scroll)).then(|| ask(app, name, Action::Click))
                })
                .any(|it| it)
        };
        assert!(
            is_pressed(Action::ScrollDown) || is_pressed(Action::ScrollUp),
            "there is no {name} in {:?}",
            heard(app)
        );
    }
}

fn heard(app: &TestApp) -> Vec<String> {
    reachable(read(app).state().root()).iter().map(words).collect()
}

fn hears(app: &TestApp, text: &str) -> bool {
    heard(app).iter().any(|words| words.contains(text))
}

#[test]
fn a_whole_game_is_set_up_and_played_through_the_tree_alone() {
    let storage = Memory::new();
    let app = open(&storage);
    on_a_phone(&app);
    press(&app, &["Settings", "Gallop"]);
    let music =
        || games::library(&storage).preferences::<serde_json::Value>()["settings"]["music"].clone();
    assert!(ask(&app, "Music", Action::Increment) && music() == 5);
    press(&app, &["Privacy"]);
    assert!(hears(&app, "no accounts"));
    press(&app, &["Back", "Back", "Play here", "Yellow seat"]);
    assert!(!hears(&app, "Green seat"), "a dialog hides what is behind it");
    press(&app, &["Empty", "Blue seat", "Empty", "Quick", "Start"]);
    for _ in 0..2000 {
        app.wait_for_person();
        if app.screen() == Screen::Results {
            break;
        }
        assert!(hears(&app, "Board"));
        assert!(ask(&app, "A. ", Action::Click) || ask(&app, "Roll", Action::Click));
    }
    assert!(hears(&app, "Rematch"));
    assert_eq!(games::library(&storage).finished().len(), 1);
}

#[test]
fn on_every_screen_a_finger_finds_each_control_that_shows_and_hears_its_name() {
    let mut controls = 0;
    let mut explore = |app: &TestApp, what: &str| {
        let tree = read(app);
        let root = tree.state().root();
        for node in
            reachable(root).into_iter().filter(|node| node.data().supports_action(Action::Click))
        {
            let area = node.bounding_box().unwrap();
            let middle =
                accesskit::Point::new((area.x0 + area.x1) / 2.0, (area.y0 + area.y1) / 2.0);
            if area.height() >= 8.0 {
                let found = root.node_at_point(middle, &common_filter).map(|found| words(&found));
                assert!(!words(&node).is_empty(), "on {what}");
                assert_eq!(found, Some(words(&node)), "on {what}");
                controls += 1;
            }
        }
    };
    let storage = Memory::new();
    alone::history(&storage, &[Level::Normal; 2]);
    open(&storage).tour_alone(&mut explore);
    let storage = Memory::new();
    journey::travelled(&storage, 3);
    cups::two(&storage, &cups::FAMILY[..6]);
    let app = open(&storage);
    app.tour_journey(&mut explore);
    app.tour_cups(&mut explore);
    for label in [
        "How to play",
        "Games",
        "Players",
        "Statistics",
        "Badges",
        "Fair dice",
        "Credits",
        "Play here",
    ] {
        explore(app.reach(label), label);
        app.press(slint::platform::Key::Back);
    }
    Family::new("en", 1.0, "light").tour(&mut explore);
    assert!(controls > 200, "{controls}");
}

/// Otherwise the reader's place would jump to some control of the next screen, and a press that
/// comes late would press it.
#[test]
fn a_control_of_a_screen_that_has_gone_never_stands_for_another() {
    let controls = |app: &TestApp| -> Vec<NodeId> {
        let tree = read(app);
        let all = reachable(tree.state().root()).into_iter();
        all.filter(|node| node.is_clickable(&common_filter)).map(|node| node.locate().0).collect()
    };
    let mut changes = 0;
    for seed in 0..4 {
        let (app, mut random) = (open(&Memory::new()), ChaCha8Rng::seed_from_u64(seed));
        let mut gone = Vec::new();
        for step in 0..60 {
            let (page, before) = (app.page(), controls(&app));
            assert_eq!(controls(&app), before, "what stays keeps its id");
            if let Some(&control) = before.choose(&mut random) {
                act(&app, control, Action::Click).unwrap();
            }
            read(&app);
            app.wait(BETWEEN_TAPS);
            if app.page() != page {
                changes += 1;
                gone.extend(before);
                let is_new = controls(&app).iter().all(|id| !gone.contains(id));
                let is_dead = gone.iter().all(|&id| act(&app, id, Action::Click).is_none());
                assert!(is_new && is_dead, "seed {seed}, step {step}: {page} to {}", app.page());
            }
        }
    }
    assert!(changes > 30, "{changes}");
}
