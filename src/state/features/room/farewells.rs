//! Telling the tables that this device has left. A farewell is stored until its broker has it.

use cangua_records::SavedRoom;
use cangua_together::{Client, Device};

use super::message::Out;
use crate::state::feature::Context;
use crate::state::values::{Alarm, Effect, News, Reply, Request};

/// The seconds for which a broker is tried, each time that the app comes to the screen.
const TRY_FOR: i64 = 120;

struct Sending {
    holder: u64,
    client: Client,
    seconds: i64,
}

#[derive(Default)]
pub struct Farewells {
    sending: Vec<Sending>,
    /// The holders of those that have been taken up since the app came to the screen.
    tried: Vec<u64>,
}

impl Farewells {
    pub fn hear(&mut self, news: &News, cx: &Context, out: &mut Out) {
        match news {
            News::Resumed => self.tried = self.sending.iter().map(|one| one.holder).collect(),
            News::Loaded => self.take_up(&cx.library.farewells, out),
            News::Stored(_, Reply::Farewells(stored)) => self.take_up(stored, out),
            News::Socket(socket, event) => {
                self.sending.iter_mut().for_each(|one| one.client.hear(*socket, event.clone()));
            }
            News::Rang(Alarm::Farewell) if !self.sending.is_empty() => {
                for one in &mut self.sending {
                    one.seconds += 1;
                    one.client.tick(one.seconds);
                }
                out.set_alarm(Alarm::Farewell, 1000);
            }
            _ => return,
        }
        self.sending.retain_mut(|Sending { holder, client, seconds }| {
            if *seconds > TRY_FOR {
                client.close();
            }
            // Nothing more is signed, so nothing needs saving.
            client.device.saved(client.device.mark());
            client.orders().into_iter().for_each(|command| out.effect(Effect::Socket(command)));
            if client.device.has_said_farewell() {
                out.store(Request::ForgetFarewell(*holder));
            }
            !client.is_closed()
        });
    }

    fn take_up(&mut self, stored: &[SavedRoom], out: &mut Out) {
        for &SavedRoom { holder, ref device, .. } in stored {
            if !self.tried.contains(&holder)
                && let Ok(device) = Device::restore(device)
            {
                let broker = device.invitation().broker().clone();
                self.tried.push(holder);
                self.sending.push(Sending {
                    holder,
                    client: Client::new(device, broker),
                    seconds: 0,
                });
                out.set_alarm(Alarm::Farewell, 1000);
            }
        }
    }
}
