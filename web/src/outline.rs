//! What the window shows, as a tree for `page/mirror.js` to give a screen reader.
//!
//! Slint's own accessibility does not reach a browser, so its items are read directly.

use i_slint_core::accessibility::{AccessibilityAction, AccessibleStringProperty as Property};
use i_slint_core::items::{AccessibleRole, Clip, Flickable, ItemRc};
use i_slint_core::lengths::{LogicalLength, LogicalRect};
use i_slint_core::window::WindowInner;
use serde::Serialize;
use slint::Window;

/// How much of a long list is described above and below what shows, in pixels.
const BEYOND_VIEW: f32 = 3000.0;

/// One control, text or list. The fields are those of `Node` in `page/mirror.js`.
#[derive(Default, Serialize)]
pub struct Node {
    id: String,
    role: String,
    /// Left, top, width and height in the window.
    area: [f32; 4],
    /// Slint's `accessible-` properties that are set, by name.
    facts: Vec<(String, String)>,
    /// For a list: how far down it is, and the height of all that it holds.
    scroll: Option<[f32; 2]>,
    children: Vec<Node>,
}

pub fn outline(window: &Window) -> Vec<Node> {
    let (mut nodes, root) = (Vec::new(), root(window));
    describe_children(&root, root.geometry(), &mut nodes);
    let dialog = nodes.iter().position(|node| node.role == "dialog");
    nodes.split_off(dialog.unwrap_or(0))
}

/// Does what a screen reader asks of a node: press it, or change its value by `steps`.
pub fn act(window: &Window, id: &str, steps: i32) -> Option<()> {
    find(root(window), id)?.accessible_action(&match steps {
        0 => AccessibilityAction::Default,
        1.. => AccessibilityAction::Increment,
        _ => AccessibilityAction::Decrement,
    });
    Some(())
}

pub fn scroll(window: &Window, id: &str, place: f32) -> Option<()> {
    find(root(window), id)?.downcast::<Flickable>()?.content_y.set(LogicalLength::new(-place));
    Some(())
}

fn root(window: &Window) -> ItemRc {
    ItemRc::new_root(WindowInner::from_pub(window).component())
}

fn children(item: &ItemRc) -> impl Iterator<Item = ItemRc> + use<> {
    std::iter::successors(item.first_child(), ItemRc::next_sibling)
}

/// It stays the same for as long as the item lives, so that a screen reader keeps its place.
fn id_of(item: &ItemRc) -> String {
    format!("{:p}-{}", item.borrow().as_ptr(), item.index())
}

fn find(item: ItemRc, id: &str) -> Option<ItemRc> {
    if id_of(&item) == id { Some(item) } else { children(&item).find_map(|child| find(child, id)) }
}

/// Adds what lies within `reach`.
fn describe_children(parent: &ItemRc, reach: LogicalRect, nodes: &mut Vec<Node>) {
    for item in children(parent) {
        // This is what `visible: false` becomes.
        let is_clip = item.downcast::<Clip>().is_some_and(|clip| clip.as_pin_ref().clip());
        if is_clip && item.geometry().is_empty() {
            continue;
        }
        let list = item.downcast::<Flickable>();
        let has_role = item.is_accessible() && item.accessible_role() != AccessibleRole::None;
        if list.is_none() && !has_role {
            describe_children(&item, reach, nodes);
            continue;
        }
        let geometry = item.geometry();
        let area = LogicalRect::new(item.map_to_window(geometry.origin), geometry.size);
        if area.is_empty() || !area.intersects(&reach) {
            continue;
        }
        let mut node = Node {
            id: id_of(&item),
            area: [area.min_x(), area.min_y(), area.width(), area.height()].map(f32::round),
            ..Node::default()
        };
        match list.as_ref().map(|list| list.as_pin_ref()) {
            Some(list) => {
                node.role = "list".into();
                node.scroll = Some([-list.content_y().get(), list.content_height().get()]);
                describe_children(&item, area.inflate(0.0, BEYOND_VIEW), &mut node.children);
            }
            None => {
                let fact = |name: Property| item.accessible_string_property(name);
                let is_dialog = fact(Property::Id).is_some_and(|id| id == "dialog");
                node.role =
                    if is_dialog { "dialog".into() } else { item.accessible_role().to_string() };
                let set = FACTS.iter().filter_map(|&name| Some((name, fact(name)?)));
                node.facts.extend(set.map(|(name, value)| (name.to_string(), value.into())));
                describe_children(&item, reach, &mut node.children);
            }
        }
        nodes.push(node);
    }
}

const FACTS: [Property; 9] = [
    Property::Label,
    Property::Description,
    Property::Enabled,
    Property::Checkable,
    Property::Checked,
    Property::Value,
    Property::ValueMinimum,
    Property::ValueMaximum,
    Property::LiveRegion,
];
