use sudocube_render::Origin;
use sudocube_render::json::Fields;

use super::{Item, Job, Purpose, Verdict};

/// A job, of whose JSON records only some fields are kept. With the usual fields, it may print any format.
#[derive(Debug)]
pub struct Selected<'a, J>(pub &'a J, pub &'a Fields);

impl<J: Job> Job for Selected<'_, J> {
    type Worker = J::Worker;

    const PURPOSE: Purpose = J::PURPOSE;

    fn worker(&self) -> J::Worker {
        self.0.worker()
    }

    fn header(&self, out: &mut Vec<u8>) {
        self.0.header(out);
    }

    fn footer(&self) -> &str {
        self.0.footer()
    }

    #[inline]
    fn puzzle(&self, worker: &mut J::Worker, item: Item<'_>, out: &mut Vec<u8>) -> Result<Verdict, String> {
        self.1.select(out, |out| self.0.puzzle(worker, item, out))
    }

    fn unreadable(&self, origin: Origin<'_>, message: &str, out: &mut Vec<u8>) {
        self.1.select(out, |out| self.0.unreadable(origin, message, out));
    }
}
