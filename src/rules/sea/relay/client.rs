//! One side's end of the conversation: what it publishes and when, and whom it listens to.

use crate::sea::{
    Event, Game, Seat, Side, Stage,
    online::{Breakdown, Foul, Key, Keys, Match, Message, OpenError, Presence, Reaction, Secret, Transcript},
};

/// A friend counts as away after this many ticks of silence. A hidden tab may run its timers only once a minute.
const PATIENCE_TICKS: u8 = 5;
/// The friend publishes again any transcript that is dropped for this limit.
const MOST_HELD_TRANSCRIPTS: usize = 16;

/// A message for the relay.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Post {
    pub topic: String,
    /// An empty envelope that is retained makes the relay forget what it keeps on the topic.
    pub envelope: Vec<u8>,
    /// Whether the relay should keep it for whoever comes later.
    pub is_retained: bool,
}

/// A client holds nothing that must outlast a reload. Each method that takes the game may change it, and the game must
/// be stored before [`Self::take_posts`] is sent, so that no reload can take back what the other side has been told.
///
/// On each connection a client listens before it publishes its transcript, since the relay may hold a later transcript
/// from another copy of the match. The listening ends when the client's own greeting comes back.
pub struct Client {
    keys: Keys,
    secret: Secret,
    is_listening: bool,
    /// The friend's transcripts that came during the listening. They are judged once this side's own is up to date.
    held: Vec<(Key, Transcript)>,
    /// Whether a transcript has shown, on this connection, that this copy of the match is not an old one.
    is_up_to_date: bool,
    /// The transcript that the relay was last given.
    published: Option<Transcript>,
    /// The topics that have been cleared, and have been given nothing to keep since.
    cleared: Vec<String>,
    presences_due: Vec<Presence>,
    /// The posts that remain of a match which the game has forgotten.
    last_posts: Vec<Post>,
    has_asked_about_leaving: bool,
    friend_knows_of_leaving: bool,
    /// The ticks since the friend last said that they were there, unless they have gone.
    silence: Option<u8>,
    has_heard_newer: bool,
    /// The round that this side has last asked for, and the number of the last reaction that it has sent.
    sent_wish: Option<u16>,
    sent_reaction: u32,
}

impl Client {
    pub fn new(online: &Match) -> Self {
        Self {
            keys: Keys::new(online.secret, Some(online.invitation)),
            secret: online.secret,
            is_listening: true,
            held: Vec::new(),
            is_up_to_date: false,
            published: None,
            cleared: Vec::new(),
            presences_due: Vec::new(),
            last_posts: Vec::new(),
            has_asked_about_leaving: false,
            friend_knows_of_leaving: false,
            silence: None,
            has_heard_newer: false,
            sent_wish: None,
            sent_reaction: online.reactions.first,
        }
    }

    /// The topic filter to subscribe to.
    pub fn filter(&self) -> String {
        self.keys.filter()
    }

    /// The message that the relay should send when the connection ends.
    pub fn will(&self) -> Post {
        self.post(Message::Presence { presence: Presence::Gone, seen: None }, false)
    }

    pub fn is_friend_here(&self) -> bool {
        self.silence.is_some_and(|ticks| ticks < PATIENCE_TICKS)
    }

    /// Whether the friend has written in a later version of the protocol.
    pub fn has_heard_newer(&self) -> bool {
        self.has_heard_newer
    }

    pub(super) fn is_listening(&self) -> bool {
        self.is_listening
    }

    pub(super) fn is_at_the_front(&self, game: &Game) -> bool {
        game.table.online().is_some_and(|online| online.secret == self.secret)
    }

    /// Whether the relay lacks this side's latest transcript.
    pub(super) fn has_news(&self, game: &Game) -> bool {
        self.transcript_to_publish(game).is_some_and(|transcript| self.published != Some(transcript))
    }

    /// Starts afresh on a new subscription, since the relay may have lost everything.
    pub fn connected(&mut self) {
        self.is_listening = true;
        self.held.clear();
        self.is_up_to_date = false;
        self.published = None;
        self.cleared.clear();
        self.presences_due = vec![Presence::Hello];
        self.has_asked_about_leaving = false;
        self.silence = None;
    }

    /// Ticks come at even intervals, and measure the friend's silence.
    pub fn tick(&mut self) {
        self.silence = self.silence.map(|ticks| ticks.saturating_add(1));
        self.presences_due = vec![Presence::Here];
    }

    pub(super) fn greet(&mut self) {
        self.presences_due = vec![Presence::Hello];
    }

    pub fn receive(&mut self, game: &mut Game, envelope: &[u8]) -> Vec<Event> {
        let has_left = game.has_left(self.secret);
        let (is_on_show, hears_reactions) = (self.is_at_the_front(game), !game.options.mutes_reactions);
        let Some(online) = game.table_of_mut(self.secret).and_then(|table| table.online_mut()) else {
            return Vec::new();
        };
        let had_the_wish = online.friend_wants_a_rematch();
        let mut news = Vec::new();
        match self.keys.open(envelope) {
            Ok((author, message)) if author == self.keys.author() => {
                self.hear_self(online, message, has_left)
            }
            Ok((author, message)) if online.is_friend(author) => {
                let reaction = self.hear_friend(online, author, message, has_left);
                news.extend(
                    reaction
                        .filter(|_| hears_reactions)
                        .map(|reaction| Event::Reaction(Side::Second, reaction)),
                );
            }
            // A third person learns from the host's transcript that the seat is taken.
            Ok((_, Message::Presence { presence: Presence::Hello, .. })) if online.is_host() => {
                self.published = None
            }
            Err(OpenError::Newer(author)) if author != self.keys.author() && online.is_friend(author) => {
                self.has_heard_newer = true
            }
            _ => {}
        }
        news.extend((online.friend_wants_a_rematch() && !had_the_wish).then_some(Event::RematchWanted));
        news.retain(|_| is_on_show);
        news.extend(self.advance(game));
        news
    }

    fn hear_self(&mut self, online: &mut Match, message: Message, has_left: bool) {
        match message {
            Message::Transcript(transcript) => {
                online.recall(Transcript { has_left: transcript.has_left && !has_left, ..*transcript });
                // After the listening, this side's transcript is only the echo of what this copy has published.
                self.is_up_to_date |= self.is_listening;
            }
            // The will of an earlier connection has come late.
            Message::Presence { presence: Presence::Gone, .. } => self.presences_due.push(Presence::Here),
            Message::Presence { .. } => {
                self.is_listening = false;
                for (author, transcript) in std::mem::take(&mut self.held) {
                    self.judge(online, author, transcript);
                }
            }
            Message::Rematch { .. } | Message::Reaction { .. } => {}
        }
    }

    /// Gives the friend's reaction, if the message is a new one.
    fn hear_friend(
        &mut self,
        online: &mut Match,
        author: Key,
        message: Message,
        has_left: bool,
    ) -> Option<Reaction> {
        match message {
            Message::Reaction { number, reaction } => {
                return online.hear_reaction(number).then_some(reaction);
            }
            Message::Rematch { round } => online.hear_wish(round),
            Message::Transcript(transcript) if !self.is_listening => self.judge(online, author, *transcript),
            Message::Transcript(transcript) if self.held.len() < MOST_HELD_TRANSCRIPTS => {
                self.held.push((author, *transcript))
            }
            Message::Transcript(_) => {}
            Message::Presence { presence: Presence::Gone, .. } => self.silence = None,
            Message::Presence { presence, seen } => {
                self.silence = Some(0);
                self.has_heard_newer = false;
                if presence == Presence::Hello {
                    self.presences_due.push(Presence::Here);
                }
                let has_seen_all = seen == Some(online.transcript_to_publish(has_left).progress());
                if !has_seen_all {
                    self.published = None;
                }
                online.is_delivered = has_seen_all && online.own.has_revealed();
                self.friend_knows_of_leaving |= has_seen_all && has_left;
            }
        }
        None
    }

    /// A transcript that answers moves which were not made here is a foul, unless this copy of the match may be an old
    /// one.
    fn judge(&mut self, online: &mut Match, author: Key, transcript: Transcript) {
        let had_ended = online.theirs.as_ref().map(Transcript::endings);
        let if_ahead =
            if self.is_up_to_date { Breakdown::Foul(Foul::InventedMove) } else { Breakdown::Disagreement };
        self.is_up_to_date |= online.hear(&self.keys, author, transcript, if_ahead);
        // The friend keeps their transcript on the relay until they learn that its end has been read.
        let has_ended = online.theirs.as_ref().map(Transcript::endings);
        if has_ended != had_ended && has_ended.is_some_and(|endings| endings.contains(&true)) {
            self.presences_due.push(Presence::Here);
        }
    }

    /// Takes every step that the match is ready for. This must follow each of the player's actions.
    pub fn advance(&mut self, game: &mut Game) -> Vec<Event> {
        let name = game.names.first;
        let Some(table) = game.table_of_mut(self.secret) else { return Vec::new() };
        if let (Seat::Online(Some(online)), &Stage::Waiting(fleet)) = (&mut table.seat, &table.stage)
            && !online.is_closed()
        {
            online.commit(&self.keys, fleet, name);
            online.toss();
        }
        let events = table.replay_transcripts();
        if let (Seat::Online(Some(online)), Stage::Fighting(battle)) = (&mut table.seat, &table.stage)
            && let (Some(_), Some(fleet), None) =
                (battle.log().ending(), battle.fleet(Side::First), online.breakdown)
        {
            online.settle(&self.keys, fleet, battle.log());
        }
        if game.has_left(self.secret)
            && (self.friend_knows_of_leaving || self.transcript_to_publish(game).is_none())
        {
            self.forget(game);
        }
        if self.is_at_the_front(game) { events } else { Vec::new() }
    }

    /// Notes that the relay has all that this side has to tell. `day` counts the days from any fixed date.
    pub fn note_delivery(&mut self, game: &mut Game, day: u32) {
        if game.note_leaving_sent(self.secret, day) {
            self.forget(game);
        }
    }

    /// Drops a match that the player has left, from the game and from the relay.
    fn forget(&mut self, game: &mut Game) {
        if let Some(online) = game.match_of(self.secret).filter(|online| !online.is_out_of_date()) {
            self.last_posts = self.topics_of(online).into_iter().map(clearing).collect();
        }
        game.forget(self.secret);
    }

    pub fn take_posts(&mut self, game: &Game) -> Vec<Post> {
        let mut posts = std::mem::take(&mut self.last_posts);
        let Some(online) = game.match_of(self.secret) else { return posts };
        if !self.is_listening {
            posts.extend(self.take_transcript(game, online));
            posts.extend(self.take_clearings(game, online));
        }
        let seen = online.theirs.as_ref().map(Transcript::progress);
        let due = std::mem::take(&mut self.presences_due);
        let passing_news = if game.has_left(self.secret) {
            Vec::new()
        } else {
            self.take_passing_news(online, !due.is_empty())
        };
        let messages =
            due.into_iter().map(|presence| Message::Presence { presence, seen }).chain(passing_news);
        posts.extend(messages.map(|message| self.post(message, false)));
        posts
    }

    /// A reaction is sent once. The wish for a rematch is sent at once, and again with each sign of presence, for a
    /// friend who has missed it.
    fn take_passing_news(&mut self, online: &Match, is_presence_due: bool) -> Vec<Message> {
        let (wish, number) = (online.own_wish(), online.reactions.first);
        let is_wish_due = std::mem::replace(&mut self.sent_wish, wish) != wish || is_presence_due;
        let is_reaction_due = std::mem::replace(&mut self.sent_reaction, number) < number;
        let wish = wish.filter(|_| is_wish_due).map(|round| Message::Rematch { round });
        let reaction = online.own_reaction.filter(|_| is_reaction_due);
        wish.into_iter().chain(reaction.map(|reaction| Message::Reaction { number, reaction })).collect()
    }

    fn take_transcript(&mut self, game: &Game, online: &Match) -> Option<Post> {
        let transcript = self
            .transcript_to_publish(game)
            .filter(|transcript| self.published.as_ref() != Some(transcript))?;
        // The answer to a greeting tells whether the friend has read the transcript.
        if transcript.has_left && !std::mem::replace(&mut self.has_asked_about_leaving, true) {
            self.presences_due.push(Presence::Hello);
        }
        let is_retained = transcript.has_left || !online.is_delivered;
        if is_retained {
            self.cleared.clear();
        }
        self.published = Some(transcript.clone());
        Some(self.post(Message::Transcript(Box::new(transcript)), is_retained))
    }

    /// The relay keeps no transcript that nobody is waiting to read.
    fn take_clearings(&mut self, game: &Game, online: &Match) -> Vec<Post> {
        let mut topics = match self.transcript_to_publish(game) {
            Some(transcript) if online.is_delivered && !transcript.has_left => vec![self.keys.topic()],
            None if online.is_closed() && !online.is_out_of_date() => self.topics_of(online),
            _ => Vec::new(),
        };
        topics.retain(|topic| !self.cleared.contains(topic));
        self.cleared.extend(topics.iter().cloned());
        topics.into_iter().map(clearing).collect()
    }

    /// This side's topic, and the friend's unless the friend may still play somebody else.
    fn topics_of(&self, online: &Match) -> Vec<String> {
        let friend = online.friends_key().filter(|_| online.seating().is_some() || online.friend_has_left());
        [self.keys.author()].into_iter().chain(friend).map(|author| self.keys.topic_of(&author)).collect()
    }

    fn transcript_to_publish(&self, game: &Game) -> Option<Transcript> {
        let online = game.match_of(self.secret).filter(|online| online.has_a_reader())?;
        Some(online.transcript_to_publish(game.has_left(self.secret)))
    }

    fn post(&self, message: Message, is_retained: bool) -> Post {
        Post { topic: self.keys.topic(), envelope: self.keys.seal(&message), is_retained }
    }
}

fn clearing(topic: String) -> Post {
    Post { topic, envelope: Vec::new(), is_retained: true }
}
