//! Tries edits on copies of a program, until one is judged correct.

use super::combine::{pairs, repeated, splices_of};
use super::edits::{Edit, spliced};
use crate::answer::{Rank, Series};
use crate::language::Compiler;
use crate::launch::{Basis, Launch, launches};
use crate::protocol::{End, Splice};
use crate::session::{Host, News, Session};
use crate::verdict::{self, Judgement, Standard, Tester, Trial};
use crate::{Goal, Language, limits};

/// Each copy is first run at these sizes, with this much work beyond what the program needed.
const SCREENING: [(usize, u64); 3] = [(4, 6_000), (5, 60_000), (6, 600_000)];
/// A right search may do this many times the work of one that goes wrong early.
const MORE_WORK: u64 = 4;
/// How many copies go to the runner at once.
const BATCH: usize = 24;

/// Edits with which the program has been judged correct, and that trial.
pub struct Proof {
    pub edits: Vec<Edit>,
    pub trial: Trial,
}

pub struct Search<'a, 's, H> {
    session: &'a mut Session<'s, H>,
    seed: u32,
    /// The goal that was set, or that the program's answers show.
    goal: Option<Goal>,
    /// With no goal, an edit that meets another than this is only offered if none meets this.
    pub likelier_goal: Goal,
    deadline: f64,
    /// How many copies have been tried.
    pub tried: usize,
}

impl<'a, 's, H: Host> Search<'a, 's, H> {
    pub fn new(session: &'a mut Session<'s, H>, seed: u32, goal: Option<Goal>) -> Self {
        let deadline = session.host.seconds() + limits::FIX_SECONDS;
        Self { session, seed, goal, likelier_goal: Goal::All, deadline, tried: 0 }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.session.host.seconds() > self.deadline
    }

    /// One edit; failing that, one that is made in several places; and failing that, two.
    pub async fn mend(&mut self, edits: &[Edit], faulty: &Trial, launch: &Launch) -> Option<Proof> {
        let (goal, seed, may_stop_at_one) = (self.goal, self.seed, self.likelier_goal == Goal::One);
        let standard = Standard { launch: launch.clone(), goal, may_stop_at_one, seed };
        let singles: Vec<Vec<&Edit>> =
            edits.iter().take(limits::EDITS).map(|it| vec![it]).collect();
        let trials = match self.try_all(&singles, &standard, faulty).await {
            Ok(proof) => return Some(proof),
            Err(trials) => trials,
        };
        if let Ok(proof) =
            self.try_all(&repeated(edits, self.session.source), &standard, faulty).await
        {
            return Some(proof);
        }
        let pairs = pairs(edits, &trials, faulty);
        self.try_all(&pairs, &standard, faulty).await.ok()
    }

    /// For a program that does not parse: the first edit with which it is correct, or else the first
    /// with which it parses.
    pub async fn mend_refused(&mut self, edits: &[Edit]) -> Result<Proof, Option<Edit>> {
        let mut parses = None;
        for edit in edits.iter().take(limits::EDITS / 10) {
            if !self.count(1) {
                break;
            }
            let text = spliced(self.session.source, &edit.splices);
            match self.judge(&text).await {
                Some(trial) if trial.judgement == Judgement::Correct => {
                    return Ok(Proof { edits: vec![edit.clone()], trial });
                }
                Some(_) => _ = parses.get_or_insert(edit),
                None => {}
            }
        }
        Err(parses.cloned())
    }

    /// Says how far it has got, and whether there is time for more.
    fn count(&mut self, copies: usize) -> bool {
        self.session.host.tell(&News::Editing(self.tried));
        let has_time = !self.is_out_of_time();
        self.tried += if has_time { copies } else { 0 };
        has_time
    }

    /// The first copy that is proved right, or else how each fared.
    async fn try_all(
        &mut self,
        copies: &[Vec<&Edit>],
        standard: &Standard,
        faulty: &Trial,
    ) -> Result<Proof, Vec<Trial>> {
        // A compiler keeps only its last program, so each copy is taken through all its sizes.
        let at_once = if self.session.language.compiler() == Compiler::Slow { 1 } else { BATCH };
        let (mut all, mut second_best) = (Vec::new(), None);
        for batch in copies.chunks(at_once) {
            if !self.count(batch.len()) {
                break;
            }
            let splices: Vec<_> = batch.iter().filter_map(|edits| splices_of(edits)).collect();
            let trials = self.screen(&splices, standard, faulty).await;
            let mut passed: Vec<usize> = (0..trials.len()).collect();
            passed.retain(|&index| is_fair(&trials[index], faulty));
            for index in passed {
                let is_likely = self.goal.is_some() || trials[index].goal == self.likelier_goal;
                if !is_likely && second_best.is_some() {
                    continue;
                }
                let text = spliced(self.session.source, &splices[index]);
                if let Some(trial) = self.prove(&text, standard, faulty).await {
                    let proof =
                        Proof { edits: batch[index].iter().copied().cloned().collect(), trial };
                    if is_likely {
                        return Ok(proof);
                    }
                    second_best = Some(proof);
                }
                if self.is_out_of_time() {
                    break;
                }
            }
            all.extend(trials);
        }
        second_best.ok_or(all)
    }

    /// A copy that brings the runner down takes its batch with it, so that is tried again in parts.
    async fn screen(
        &mut self,
        copies: &[Vec<Splice>],
        standard: &Standard,
        faulty: &Trial,
    ) -> Vec<Trial> {
        let sizes = screening(&standard.launch, faulty, self.session.language);
        let mut trials = standard.judge_copies(self.session, copies, sizes.clone()).await;
        let has_crashed =
            |trial: &Trial| trial.runs.iter().any(|run| run.ending.kind == End::Crash);
        if copies.len() > 1 && trials.iter().all(has_crashed) {
            trials.clear();
            for part in copies.chunks(BATCH / 6) {
                trials.extend(standard.judge_copies(self.session, part, sizes.clone()).await);
            }
        }
        trials
    }

    /// The full trial of a copy, if that shows it to be right.
    async fn prove(&mut self, text: &str, standard: &Standard, faulty: &Trial) -> Option<Trial> {
        let mut trial = self.judge(text).await?;
        if trial.judgement == Judgement::WhichGoal(1) {
            standard.excuse(&mut trial);
        }
        if !is_proof(&trial, faulty) {
            return None;
        }
        // A call leaves the driver out, so the edit may have broken that unseen.
        let breaks_driver = trial.launch.is_call()
            && !self.has_sound_driver(text).await
            && self.has_sound_driver(self.session.source).await;
        (!breaks_driver).then_some(trial)
    }

    /// Whether the whole of a text runs to its end.
    async fn has_sound_driver(&mut self, text: &str) -> bool {
        let mut session = Session::new(self.session.host, self.session.language, text);
        let Ok(outline) = session.outline().await else { return false };
        let launches = launches(&outline);
        let Some(whole) = launches.iter().find(|launch| !launch.is_call()) else { return false };
        let (size, most_work) = SCREENING[1];
        Tester::new(&mut session, self.seed, None)
            .run(whole, size, self.seed, most_work)
            .await
            .has_ended()
    }

    /// Judges a text just as if it had been pasted. `None` if it does not parse.
    async fn judge(&mut self, text: &str) -> Option<Trial> {
        let mut session = Session::new(self.session.host, self.session.language, text);
        let launches = launches(&session.outline().await.ok()?);
        let mut tester = Tester::new(&mut session, self.seed, self.goal);
        let mut trial = verdict::believed_trial(&mut tester, &launches).await;
        tester.try_further(&mut trial, None).await;
        Some(trial)
    }
}

fn screening(launch: &Launch, faulty: &Trial, language: Language) -> Vec<(usize, u64)> {
    let most = limits::work(language);
    if let Some(size) = launch.own_size.filter(|_| launch.basis == Basis::AsWritten) {
        return vec![(size, most / 4)];
    }
    let allowed = |(size, least): (usize, u64)| {
        let needed = faulty.run_at(size).filter(|run| run.has_ended()).map_or(0, |run| run.work);
        (size, most.min(least + needed.saturating_mul(MORE_WORK)))
    };
    SCREENING.map(allowed).into()
}

/// Whether a copy is right, and not by giving less than the program did or by hiding what is wrong.
fn is_fair(copy: &Trial, faulty: &Trial) -> bool {
    let given = |trial: &'_ Trial| trial.answers.clone().filter(Series::is_given);
    let keeps_answer = match (given(faulty), given(copy)) {
        // Any program can be made to say that it found one.
        (_, Some(new)) if !copy.goal.is_exhaustive() && !new.has_boards() => false,
        (Some(old), Some(new)) if old.rank.is_sure() && old.has_boards() && !new.has_boards() => {
            let is_mended = |it: &Series| it.source == old.source && it.goal.is_some();
            copy.series().iter().any(|it| is_mended(it) && it.has_boards())
        }
        // A wrong count is not mended by making it so wrong that it passes for some other number.
        (Some(old), Some(_)) if old.rank == Rank::Count => {
            let is_wrong = |it: &Series| it.is_number() && it.goal.is_none();
            !copy.series().iter().any(|it| it.source == old.source && is_wrong(it))
        }
        (_, Some(_)) => true,
        (None, None) => faulty.runs.iter().all(|run| run.has_ended()) || faulty.launch.is_call(),
        (Some(old), None) => !old.rank.is_sure() || old.is_empty(),
    };
    is_proof(copy, faulty) && keeps_answer
}

/// Whether a copy is right, with no less of it run than of the program: a driver that an edit has
/// broken is passed over, and so is a size that can no longer be set.
fn is_proof(copy: &Trial, faulty: &Trial) -> bool {
    let is_usual = copy.set_goal.is_some() || matches!(copy.goal, Goal::All | Goal::One);
    let is_fixed = |trial: &Trial| trial.launch.basis == Basis::AsWritten;
    let is_narrower = (is_fixed(copy) && !is_fixed(faulty))
        || (copy.launch.is_call() && !faulty.launch.is_call() && !is_fixed(faulty));
    // Showing every board on the way would show the solutions too.
    let is_working = |it: &Trial| it.answers.as_ref().is_some_and(|it| it.rank == Rank::Working);
    let is_vaguer = is_working(copy) && !is_working(faulty);
    copy.judgement == Judgement::Correct
        && is_usual
        && !is_narrower
        && !is_vaguer
        && !copy.has_gap()
}
