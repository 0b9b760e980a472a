//! A Slint backend that draws into memory, and whose clock moves only when told to.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{Platform, WindowAdapter, WindowEvent};
use slint::{PhysicalSize, PlatformError, Rgb8Pixel};

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    static NEWEST: RefCell<Option<Rc<MinimalSoftwareWindow>>> = const { RefCell::new(None) };
}

struct Backend;

impl Platform for Backend {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        NEWEST.set(Some(window.clone()));
        Ok(window)
    }

    fn duration_since_start(&self) -> Duration {
        NOW.get()
    }
}

pub struct Display {
    window: Rc<MinimalSoftwareWindow>,
    pixels: RefCell<Vec<Rgb8Pixel>>,
}

impl Display {
    /// The display of the window that `create` makes.
    pub fn around<T>(create: impl FnOnce() -> T) -> (T, Display) {
        // Only the first call on each thread installs it.
        let _ = slint::platform::set_platform(Box::new(Backend));
        let created = create();
        let window = NEWEST.take().expect("a window was made");
        (created, Display { window, pixels: RefCell::default() })
    }

    pub fn resize(&self, (width, height): (u32, u32)) {
        self.window.set_size(PhysicalSize::new(width, height));
        self.window.dispatch_event(WindowEvent::WindowActiveChanged(true));
        self.pixels.borrow_mut().resize((width * height) as usize, Rgb8Pixel::default());
    }

    pub fn size(&self) -> (u32, u32) {
        (self.window.size().width, self.window.size().height)
    }

    pub fn tick(&self, milliseconds: u64) {
        NOW.set(NOW.get() + Duration::from_millis(milliseconds));
        slint::platform::update_timers_and_animations();
    }

    /// Draws a frame if anything has changed, and returns whether it had.
    pub fn draw(&self) -> bool {
        self.window.draw_if_needed(|renderer| {
            renderer.render(&mut self.pixels.borrow_mut(), self.size().0 as usize);
        })
    }

    /// The finished picture, as red, green and blue bytes.
    pub fn pixels(&self) -> Vec<u8> {
        // Decorations follow the first frame.
        self.draw();
        self.tick(1);
        self.tick(60);
        self.frame()
    }

    /// The picture of this instant, likewise.
    pub fn frame(&self) -> Vec<u8> {
        self.draw();
        self.pixels.borrow().iter().flat_map(|p| [p.r, p.g, p.b]).collect()
    }

    pub fn save_png(&self, path: &Path) {
        let (width, height) = self.size();
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&self.pixels()).unwrap();
    }
}
