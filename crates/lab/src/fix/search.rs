//! Tries edits on copies of a program, until one is judged correct.

use std::collections::{BTreeMap, HashSet};

use super::edits::{Edit, joined, spliced};
use crate::answer::{Answer, Series};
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
/// How many edits that only help are tried with a second one, and how many second ones each.
const PAIRING: (usize, usize) = (6, 400);
/// In how many places one edit may be made, and how many lines they may span.
const MOST_REPEATS: usize = 4;
const REACH: u32 = 25;
/// An edit with no more than this cost is a likely half of a pair, even if it does no visible good.
const PLAINLY_LIKELY: i32 = 10;
/// The same, even if it changes nothing that can be seen.
const ALL_BUT_SURE: i32 = 2;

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
        let standard = Standard { launch: launch.clone(), goal: self.goal, seed: self.seed };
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
        let helpers = helpful(edits, &trials, faulty);
        let mut pairs: Vec<(usize, Vec<&Edit>)> = Vec::new();
        for (place, &first) in helpers.iter().enumerate() {
            let others = edits.iter().take(PAIRING.1).chain(helpers.iter().copied());
            for (rank, second) in others.enumerate().filter(|(_, it)| !std::ptr::eq(*it, first)) {
                let rank = if rank < PAIRING.1 { rank + 1 } else { 0 };
                pairs.push((rank * (place + 1), vec![first, second]));
            }
        }
        pairs.retain(|(_, pair)| splices_of(pair).is_some());
        pairs.sort_by_key(|(rank, _)| *rank);
        let pairs: Vec<_> = pairs.into_iter().take(limits::EDITS).map(|(_, pair)| pair).collect();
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
                let trial = self.judge(&spliced(self.session.source, &splices[index])).await;
                if let Some(trial) = trial.filter(|it| is_proof(it, faulty)) {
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
        let trials = standard.judge_copies(self.session, copies, sizes.clone()).await;
        let has_crashed =
            |trial: &Trial| trial.runs.iter().any(|run| run.ending.kind == End::Crash);
        if copies.len() == 1 || !trials.iter().all(has_crashed) {
            return trials;
        }
        let mut trials = Vec::new();
        for part in copies.chunks(BATCH / 6) {
            trials.extend(standard.judge_copies(self.session, part, sizes.clone()).await);
        }
        trials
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

pub fn splices_of(edits: &[&Edit]) -> Option<Vec<Splice>> {
    joined(edits.iter().flat_map(|edit| edit.splices.clone()).collect())
}

/// A misunderstanding is written out wherever it applies, so each replacement is also made in
/// several neighbouring places at once.
fn repeated<'e>(edits: &'e [Edit], source: &str) -> Vec<Vec<&'e Edit>> {
    let mut alike: BTreeMap<(&str, &str), Vec<&Edit>> = BTreeMap::new();
    for edit in edits {
        if let [Splice { start, end, text }] = &edit.splices[..]
            && start < end
        {
            alike.entry((&source[*start..*end], text)).or_default().push(edit);
        }
    }
    let mut groups = Vec::new();
    for mut places in alike.into_values() {
        places.sort_by_key(|edit| edit.splices[0].start);
        for length in 2..=MOST_REPEATS {
            groups.extend(places.windows(length).map(<[_]>::to_vec));
        }
    }
    groups.retain(|group| group[group.len() - 1].line - group[0].line <= REACH);
    groups.retain(|group| splices_of(group).is_some());
    groups.sort_by_key(|group| group.iter().map(|edit| edit.cost.max(5)).sum::<i32>());
    groups.truncate(limits::EDITS / 3);
    groups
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
    copy.judgement == Judgement::Correct && is_usual && !is_narrower
}

/// The edits that are likeliest to mend one of two faults: those that bring the answer nearer.
fn helpful<'e>(edits: &'e [Edit], trials: &[Trial], faulty: &Trial) -> Vec<&'e Edit> {
    let behaviour = |trial: &Trial| {
        trial
            .runs
            .first()
            .map(|run| (run.work, run.output.clone(), trial.answer_at(run.size).found()))
    };
    let before = nearness(faulty);
    let mut scored: Vec<(i32, &Edit, &Trial)> = Vec::new();
    for (edit, trial) in edits.iter().zip(trials) {
        // A second edit to one that passed could only hide from the full trial what is wrong.
        if trial.judgement == Judgement::Correct {
            continue;
        }
        let gain = nearness(trial) - before;
        if gain > 0
            || edit.cost <= ALL_BUT_SURE
            || (gain > -3 && edit.cost <= PLAINLY_LIKELY && behaviour(trial) != behaviour(faulty))
        {
            scored.push((edit.cost - 4 * gain, edit, trial));
        }
    }
    scored.sort_by_key(|(cost, ..)| *cost);
    let mut seen = HashSet::new();
    scored.retain(|(_, edit, trial)| seen.insert(behaviour(trial)) || edit.cost <= ALL_BUT_SURE);
    scored.into_iter().take(PAIRING.0).map(|(_, edit, _)| edit).collect()
}

/// How much is right about the run at the smallest size.
fn nearness(trial: &Trial) -> i32 {
    let Some(run) = trial.runs.first() else { return 0 };
    let (size, answer) = (run.size, trial.answer_at(run.size));
    let expected = trial.goal.expected(size).unwrap_or(0) as i64;
    let found = answer.found().unwrap_or(0);
    let signs = [
        (!run.is_idle(), 2),
        (run.has_ended() && !run.is_idle(), 3),
        (found > 0, 1),
        (found == expected, 2),
        (answer.has_solution(size), 2),
        (matches!(answer, Answer::Boards(given) if found > 0 && given.are_sound(size)), 1),
        (trial.goal.is_met(answer, size), 1),
    ];
    signs.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
}
