//! The outline as an AccessKit tree, and what TalkBack asks of it.
//!
//! Nothing here needs Android, so `tests/app/android` runs it.

use accesskit::{Action, ActionRequest, Node, NodeId, Rect, Role, TreeId, TreeInfo, TreeUpdate};
use cangua::{App, outline};
use slint::ComponentHandle;

/// No node of an outline has it.
const ROOT: NodeId = NodeId(0);
/// The part of a list's height by which one step scrolls it.
const PAGE: f32 = 0.8;

/// The whole tree, in the screen's pixels.
pub fn tree(app: &App) -> TreeUpdate {
    let window = app.ui().window();
    let (mut root, mut nodes, size) = (Node::new(Role::Window), Vec::new(), window.size());
    let whole = Rect::new(0.0, 0.0, size.width.into(), size.height.into());
    root.set_bounds(whole);
    root.set_children(add(app.outline().read(window), window.scale_factor(), whole, &mut nodes));
    nodes.push((ROOT, root));
    TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus: ROOT }
}

pub fn act(app: &App, request: &ActionRequest) -> Option<()> {
    let (outline, NodeId(id)) = (app.outline(), request.target_node);
    match request.action {
        Action::Click => outline.act(id, 0),
        Action::Increment => outline.act(id, 1),
        Action::Decrement => outline.act(id, -1),
        Action::ScrollDown => outline.scroll(id, |place, shown| place + PAGE * shown),
        Action::ScrollUp => outline.scroll(id, |place, shown| place - PAGE * shown),
        _ => None,
    }
}

/// Each is cut to what shows of it, or a finger would find it under the bar above its list.
fn add(
    siblings: Vec<outline::Node>,
    scale: f32,
    within: Rect,
    nodes: &mut Vec<(NodeId, Node)>,
) -> Vec<NodeId> {
    let add_one = |source: outline::Node| {
        let mut node = describe(&source, scale);
        let [left, top, width, height] = source.area.map(|side| f64::from(side * scale));
        let bounds = Rect::new(left, top, left + width, top + height).intersect(within);
        node.set_bounds(bounds);
        let inner = if source.scroll.is_some() { bounds } else { within };
        node.set_children(add(source.children, scale, inner, nodes));
        nodes.push((NodeId(source.id), node));
        NodeId(source.id)
    };
    siblings.into_iter().map(add_one).collect()
}

fn describe(source: &outline::Node, scale: f32) -> Node {
    let (role, actions): (_, &[_]) = match source.role {
        outline::Role::Button => (Role::Button, &[Action::Click]),
        outline::Role::Radio => (Role::RadioButton, &[Action::Click]),
        outline::Role::Slider => (Role::Slider, &[Action::Increment, Action::Decrement]),
        outline::Role::Dialog => (Role::Dialog, &[]),
        outline::Role::Img => (Role::Image, &[]),
        outline::Role::List => (Role::ScrollView, &[]),
        outline::Role::ProgressBar => (Role::ProgressIndicator, &[]),
        outline::Role::RadioGroup => (Role::RadioGroup, &[]),
        outline::Role::Text => (Role::Label, &[]),
    };
    let mut node = Node::new(role);
    // Android reads a text's value and any other node's label, and no description.
    match (role, source.words.join(". ")) {
        (_, words) if words.is_empty() => {}
        (Role::Label, words) => node.set_value(words),
        (_, words) => node.set_label(words),
    }
    match source.enabled {
        true => actions.iter().for_each(|&action| node.add_action(action)),
        false => node.set_disabled(),
    }
    if let Some(is_checked) = source.checked {
        node.set_toggled(is_checked.into());
    }
    if let [Some(value), least, most] = source.range {
        node.set_numeric_value(value.into());
        node.set_min_numeric_value(least.unwrap_or(0.0).into());
        node.set_max_numeric_value(most.unwrap_or(100.0).into());
    }
    if let Some([place, content]) = source.scroll.map(|list| list.map(|it| f64::from(it * scale))) {
        let end = (content - f64::from(source.area[3] * scale)).max(0.0);
        node.set_clips_children();
        node.set_scroll_y(place);
        node.set_scroll_y_max(end);
        for (action, room) in [(Action::ScrollUp, place), (Action::ScrollDown, end - place)] {
            if room >= f64::from(scale) {
                node.add_action(action);
            }
        }
    }
    node
}
