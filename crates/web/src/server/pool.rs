//! Runs blocking jobs, a few at a time, with the clients taking turns.

use tokio::{task, time::timeout};

use super::{
    PATIENCE,
    client::Client,
    reply::Refusal,
    resource::{Resource, Share},
};

pub struct Pool(Resource);

pub struct Turn(Share);

impl Pool {
    /// The jobs of one client may weigh this much together.
    pub fn new(for_one_client: usize) -> Self {
        Self(Resource::new(for_one_client))
    }

    /// The right to run a job, until it is dropped.
    pub async fn turn(&self, client: Client, weight: usize) -> Result<Turn, Refusal> {
        timeout(PATIENCE, self.0.take(client, weight)).await.map(Turn).or(Err(Refusal::Busy))
    }

    /// For a pool whose jobs are all alike.
    pub async fn run<T: Send + 'static>(
        &self,
        client: Client,
        job: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.turn(client, 1).await?.run(job).await
    }
}

impl Turn {
    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let Self(share) = self;
        // The job keeps its turn to the end, even if its client has gone.
        let job = task::spawn_blocking(move || {
            let _share = share;
            job()
        });
        job.await.map_err(|error| Refusal::Internal(error.to_string()))?
    }
}
