//! Gives TalkBack the tree, and keeps that current while it is listening.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, TreeUpdate};
use accesskit_android::{InjectingAdapter, jni as their_jni};
use cangua::App;
use cangua::platform::threads::on_ui_thread;
use slint::{Timer, TimerMode};

use crate::activity::Activity;
use crate::tree;

/// Slint does not say when its items change, so they are read this often.
const INTERVAL: Duration = Duration::from_millis(150);

/// Passes to the app's thread what Android asks on its own: an action, or with none the tree.
#[derive(Clone)]
struct Requests(async_channel::Sender<Option<ActionRequest>>);

impl ActivationHandler for Requests {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        _ = self.0.try_send(None);
        None
    }
}

impl ActionHandler for Requests {
    fn do_action(&mut self, request: ActionRequest) {
        _ = self.0.try_send(Some(request));
    }
}

/// It serves for as long as it lives.
pub struct TalkBack {
    app: App,
    activity: Activity,
    adapter: RefCell<InjectingAdapter>,
    shown: RefCell<Option<TreeUpdate>>,
    timer: Timer,
}

impl TalkBack {
    pub fn start(app: App, activity: Activity) -> jni::errors::Result<Rc<TalkBack>> {
        let (sender, requests) = async_channel::unbounded();
        let adapter = RefCell::new(inject(&activity, Requests(sender))?);
        let (shown, timer) = Default::default();
        let talkback = Rc::new(TalkBack { app, activity, adapter, shown, timer });
        let weak = Rc::downgrade(&talkback);
        on_ui_thread(async move {
            while let (Ok(request), Some(talkback)) = (requests.recv().await, weak.upgrade()) {
                request.and_then(|request| tree::act(&talkback.app, &request));
                talkback.shown.take();
                talkback.follow();
            }
        });
        Ok(talkback)
    }

    /// Keeps the tree current, until nothing is listening or the app is out of sight.
    pub fn follow(self: &Rc<Self>) {
        let weak = Rc::downgrade(self);
        self.timer.start(TimerMode::Repeated, INTERVAL, move || {
            weak.upgrade().inspect(|talkback| talkback.refresh());
        });
    }

    fn refresh(&self) {
        if !self.activity.is_being_read().unwrap_or(false) {
            return self.timer.stop();
        }
        let tree = tree::tree(&self.app);
        if self.shown.borrow().as_ref() != Some(&tree) {
            self.adapter.borrow_mut().update_if_active(|| tree.clone());
            self.shown.replace(Some(tree));
        }
    }
}

#[expect(unsafe_code, reason = "AccessKit has an older version of the jni crate")]
fn inject(activity: &Activity, requests: Requests) -> jni::errors::Result<InjectingAdapter> {
    activity.with_view(|env, view| {
        // SAFETY: both pointers are valid for this thread until the closure returns, and the
        // adapter keeps neither.
        let (env, view) = unsafe {
            let view = their_jni::objects::JObject::from_raw(view.as_raw().cast());
            (their_jni::JNIEnv::from_raw(env.get_raw().cast()), view)
        };
        let mut env = env.expect("an attached thread has an environment");
        InjectingAdapter::new(&mut env, &view, requests.clone(), requests)
    })
}
