/// Receives a result on the UI thread, never before the call that asked for it has returned.
pub type Done<T> = Box<dyn FnOnce(T)>;
