//! Calls into `MainActivity.java`.

use std::sync::Arc;

use cangua::platform::TextQuestion;
use jni::errors::{Error, Result};
use jni::objects::{JByteArray, JObject, JString};
use jni::refs::Global;
use jni::{Env, JValue, JavaVM, jni_sig, jni_str};
use slint::android::AndroidApp;

/// The running activity. Any thread may call it.
#[derive(Clone)]
pub struct Activity(Arc<Global<JObject<'static>>>);

impl Activity {
    #[expect(unsafe_code)]
    pub fn of(android: &AndroidApp) -> Result<Activity> {
        JavaVM::singleton()?.attach_current_thread(|env| {
            let raw = android.activity_as_ptr().cast();
            // SAFETY: this is a global reference for as long as `android` lives. It is only
            // borrowed, to make one of our own.
            let borrowed = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            Ok(Activity(Arc::new(env.new_global_ref(&*borrowed)?)))
        })
    }

    pub fn language_tag(&self) -> Result<String> {
        self.call(|env, this| {
            let tag =
                env.call_method(this, jni_str!("languageTag"), jni_sig!(() -> JString), &[])?;
            env.cast_local::<JString>(tag.l()?)?.try_to_string(env)
        })
    }

    pub fn font_scale(&self) -> Result<f32> {
        self.call(|env, this| {
            env.call_method(this, jni_str!("fontScale"), jni_sig!(() -> float), &[])?.f()
        })
    }

    pub fn animations_are_off(&self) -> Result<bool> {
        self.call(|env, this| {
            env.call_method(this, jni_str!("animationsAreOff"), jni_sig!(() -> boolean), &[])?.z()
        })
    }

    pub fn can_buzz(&self) -> Result<bool> {
        self.call(|env, this| {
            env.call_method(this, jni_str!("canBuzz"), jni_sig!(() -> boolean), &[])?.z()
        })
    }

    pub fn buzz(&self) -> Result<()> {
        self.call(|env, this| env.call_method(this, jni_str!("buzz"), jni_sig!(()), &[])?.v())
    }

    pub fn keep_screen_on(&self, on: bool) -> Result<()> {
        self.call(|env, this| {
            let signature = jni_sig!((boolean));
            env.call_method(this, jni_str!("keepScreenOn"), signature, &[JValue::Bool(on)])?.v()
        })
    }

    pub fn announce(&self, text: &str) -> Result<()> {
        self.call(|env, this| {
            let text = JString::new(env, text)?;
            env.call_method(this, jni_str!("announce"), jni_sig!((JString)), &[(&text).into()])?.v()
        })
    }

    pub fn share_text(&self, text: &str) -> Result<()> {
        self.call(|env, this| {
            let text = JString::new(env, text)?;
            env.call_method(this, jni_str!("shareText"), jni_sig!((JString)), &[(&text).into()])?
                .v()
        })
    }

    pub fn copy_text(&self, text: &str) -> Result<()> {
        self.call(|env, this| {
            let text = JString::new(env, text)?;
            env.call_method(this, jni_str!("copyText"), jni_sig!((JString)), &[(&text).into()])?.v()
        })
    }

    /// An empty text ends the call.
    pub fn call_player(&self, text: &str) -> Result<()> {
        self.call(|env, this| {
            let text = JString::new(env, text)?;
            env.call_method(this, jni_str!("callPlayer"), jni_sig!((JString)), &[(&text).into()])?
                .v()
        })
    }

    /// An empty text stops the service.
    pub fn stay_connected(&self, text: &str) -> Result<()> {
        self.call(|env, this| {
            let text = JString::new(env, text)?;
            env.call_method(
                this,
                jni_str!("stayConnected"),
                jni_sig!((JString)),
                &[(&text).into()],
            )?
            .v()
        })
    }

    pub fn can_ask_to_notify(&self) -> Result<bool> {
        self.call(|env, this| {
            env.call_method(this, jni_str!("canAskToNotify"), jni_sig!(() -> boolean), &[])?.z()
        })
    }

    pub fn ask_to_notify(&self) -> Result<()> {
        self.call(|env, this| {
            env.call_method(this, jni_str!("askToNotify"), jni_sig!(()), &[])?.v()
        })
    }

    pub fn is_being_read(&self) -> Result<bool> {
        self.call(|env, this| {
            env.call_method(this, jni_str!("isBeingRead"), jni_sig!(() -> boolean), &[])?.z()
        })
    }

    pub fn leave(&self) -> Result<()> {
        self.call(|env, this| env.call_method(this, jni_str!("leave"), jni_sig!(()), &[])?.v())
    }

    /// Waits for the next event, as JSON. There is none once the activity is destroyed.
    pub fn next_event(&self) -> Result<Option<String>> {
        self.call(|env, this| {
            let json =
                env.call_method(this, jni_str!("nextEvent"), jni_sig!(() -> JString), &[])?;
            optional_text(env, json.l()?)
        })
    }

    /// Lends the view that covers the window.
    pub fn with_view<T>(&self, borrow: impl FnOnce(&Env, &JObject) -> T) -> Result<T> {
        self.call(|env, this| {
            let view = env.call_method(this, jni_str!("gameView"), jni_sig!(() -> JObject), &[])?;
            Ok(borrow(env, &view.l()?))
        })
    }

    pub fn share_picture(&self, name: &str, png: &[u8]) -> Result<()> {
        self.call(|env, this| {
            let (name, png) = (JString::new(env, name)?, env.byte_array_from_slice(png)?);
            let (arguments, signature) =
                ([(&name).into(), (&png).into()], jni_sig!((JString, byte[])));
            env.call_method(this, jni_str!("sharePicture"), signature, &arguments)?.v()
        })
    }

    /// Waits for the person's answer.
    pub fn ask_text(&self, question: &TextQuestion) -> Result<Option<String>> {
        self.call(|env, this| {
            let title = JString::new(env, &question.title)?;
            let text = JString::new(env, &question.text)?;
            let accept = JString::new(env, &question.accept)?;
            let cancel = JString::new(env, &question.cancel)?;
            let arguments = [
                (&title).into(),
                (&text).into(),
                (&accept).into(),
                (&cancel).into(),
                JValue::Bool(question.is_address),
            ];
            let signature = jni_sig!((JString, JString, JString, JString, boolean) -> JString);
            let answer = env.call_method(this, jni_str!("askText"), signature, &arguments)?.l()?;
            optional_text(env, answer)
        })
    }

    /// Waits while the person chooses a place, and returns whether they did.
    pub fn save_document(&self, name: &str, bytes: &[u8]) -> Result<bool> {
        self.call(|env, this| {
            let (name, bytes) = (JString::new(env, name)?, env.byte_array_from_slice(bytes)?);
            let arguments = [(&name).into(), (&bytes).into()];
            let signature = jni_sig!((JString, byte[]) -> boolean);
            env.call_method(this, jni_str!("saveDocument"), signature, &arguments)?.z()
        })
    }

    /// Waits while the person chooses a document, and reads at most `most` bytes of it.
    pub fn open_document(&self, most: i32) -> Result<Option<Vec<u8>>> {
        self.call(|env, this| {
            let signature = jni_sig!((int) -> byte[]);
            let bytes =
                env.call_method(this, jni_str!("openDocument"), signature, &[most.into()])?.l()?;
            if bytes.is_null() {
                return Ok(None);
            }
            let bytes = env.cast_local::<JByteArray>(bytes)?;
            env.convert_byte_array(&bytes).map(Some)
        })
    }

    fn call<T>(&self, call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
        JavaVM::singleton()?.attach_current_thread(|env| call(env, &self.0))
    }
}

fn optional_text(env: &Env, text: JObject) -> Result<Option<String>> {
    if text.is_null() {
        return Ok(None);
    }
    env.cast_local::<JString>(text)?.try_to_string(env).map(Some)
}

/// Why a call failed, in Java's words where it threw.
pub fn reason(error: Error) -> String {
    match error {
        Error::CaughtJavaException { msg, .. } => msg,
        other => other.to_string(),
    }
}
