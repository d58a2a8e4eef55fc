//! Gives one word, and calls every word valid.

use relay::daily_word_server::{DailyWord, DailyWordServer};
use relay::{
    DATE, GetWordRequest, GetWordResponse, MIDNIGHT, ValidateWordRequest, ValidateWordResponse,
};
use tonic::transport::Server;
use tonic::{Request, Response, Status};

struct Relay;

#[tonic::async_trait]
impl DailyWord for Relay {
    async fn get_word(
        &self,
        _: Request<GetWordRequest>,
    ) -> Result<Response<GetWordResponse>, Status> {
        let (word, date, today) = ("spoon".into(), DATE.into(), DATE.into());
        Ok(Response::new(GetWordResponse {
            word,
            date,
            today,
            next_word_time: Some(MIDNIGHT),
            ..GetWordResponse::default()
        }))
    }

    async fn validate_word(
        &self,
        _: Request<ValidateWordRequest>,
    ) -> Result<Response<ValidateWordResponse>, Status> {
        Ok(Response::new(ValidateWordResponse { valid: true, more_valid: Vec::new() }))
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    relay::serve(Server::builder().add_service(DailyWordServer::new(Relay))).await
}
