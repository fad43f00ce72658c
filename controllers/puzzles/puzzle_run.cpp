#include "controllers/puzzles/puzzle_run.h"

#include "controllers/coach/advisor.h"
#include "controllers/session/launcher.h"
#include "controllers/table/host.h"
#include "controllers/table/undo_steps.h"

namespace tf {

PuzzleRun::PuzzleRun(const Catalog &catalog, Profile &profile, Host &host, Launcher &launcher,
                     Advisor &advisor)
    : book(catalog, profile), m_host(host), m_launcher(launcher), m_advisor(advisor)
{
    for (const auto change : {&Host::started, &Host::closed})
        connect(&host, change, this, &PuzzleRun::forget);
    connect(&profile, &Profile::changed, this, &PuzzleRun::followProfile);
    connect(&host, &Host::played, this, &PuzzleRun::followAction);
    connect(&host, &Host::sought, this, &PuzzleRun::followSeek);
    connect(&host, &Host::assisted, this, [this] { record(PuzzleTry::Result::Failed); });
}

void PuzzleRun::start(const Puzzle &puzzle)
{
    if (!m_launcher.startObjective(*puzzle.game, puzzle.objective()))
        return;
    m_puzzle = puzzle;
    m_rating = m_ratingBefore = book.ratingAt(*puzzle.game);
    emit changed();
}

void PuzzleRun::requestHint()
{
    const Match &match = *m_host.match();
    if (m_verdict.state == Verdict::State::Failed)
        retry();
    if (match.toMove() != m_puzzle->seat())
        return;
    m_hinter.start([this, puzzle = *m_puzzle, view = match.view(Viewer::atSeat(m_puzzle->seat())),
                    played = match.cursor(), known = actionOfSolution(),
                    tellsAll = std::exchange(m_hasNudged, true)](const AiThread::Job &job) {
        const Puzzler &puzzler = *puzzle.game->puzzler;
        const QString action = known ? *known : puzzler.answer(puzzle, *view, played);
        const Hint hint = tellsAll ? Hint{action, {}, puzzle.game->coach->marksOf(*view, action)}
                                   : puzzler.nudge(puzzle, *view, action);
        job.report([this, hint] {
            m_host.markAssisted();
            m_advisor.setHint(hint);
        });
    });
}

void PuzzleRun::retry()
{
    if (m_verdict.state == Verdict::State::Failed)
        m_host.takeBack(m_retryAt);
}

void PuzzleRun::forget()
{
    m_judge.cancel();
    m_hinter.cancel();
    m_verdict = {};
    m_judgedAt = 0;
    m_hasNudged = false;
    m_recorded.reset();
    m_puzzle.reset();
    emit changed();
}

void PuzzleRun::followAction()
{
    m_hinter.cancel();
    m_hasNudged = false;
    const Match &match = *m_host.match();
    if (!m_puzzle || m_verdict.state != Verdict::State::Open
        || (match.toMove() && match.lastEntry()->seat != m_puzzle->seat()))
        return;
    const Viewer solver = Viewer::atSeat(m_puzzle->seat());
    m_judge.start(
        [this, puzzle = *m_puzzle, view = match.view(solver), played = match.cursor(),
         outcome = match.outcome(),
         decision = previousDecision(match, solver).value_or(0)](const AiThread::Job &job) {
            job.report(
                [=, this, verdict = puzzle.game->puzzler->judge(puzzle, *view, played, outcome)] {
                    take(verdict, played, decision);
                });
        });
}

/// Redo can step over several actions at once, so a puzzle keeps none that have been undone.
void PuzzleRun::followSeek()
{
    const Match &match = *m_host.match();
    if (!m_puzzle)
        return;
    if (match.cursor() < match.length()) {
        m_host.takeBack(match.cursor());
        return;
    }
    m_judge.cancel();
    m_hinter.cancel();
    m_hasNudged = false;
    if (match.cursor() < m_judgedAt)
        m_verdict = {};
    emit changed();
}

/// A puzzle may have begun before the profile was read.
void PuzzleRun::followProfile()
{
    if (!m_puzzle)
        return;
    const int shift = book.ratingAt(*m_puzzle->game) - m_rating;
    m_rating += shift;
    m_ratingBefore += shift;
    if (shift != 0)
        emit changed();
}

void PuzzleRun::take(const Verdict &verdict, int judgedAt, int lastDecision)
{
    m_verdict = verdict;
    m_judgedAt = judgedAt;
    m_retryAt = verdict.needsRestart ? 0 : lastDecision;
    if (verdict.state == Verdict::State::Failed)
        record(PuzzleTry::Result::Failed);
    else if (verdict.state == Verdict::State::Solved)
        record(m_recorded ? PuzzleTry::Result::SolvedWithHelp : PuzzleTry::Result::Solved);
    emit changed();
}

void PuzzleRun::record(PuzzleTry::Result result)
{
    if (!m_puzzle || m_recorded == result
        || m_recorded.value_or(PuzzleTry::Result::Failed) != PuzzleTry::Result::Failed)
        return;
    m_recorded = result;
    book.record(*m_puzzle, result);
    m_rating = book.ratingAt(*m_puzzle->game);
    emit changed();
}

/// The next, while the attempt has kept to the solution.
std::optional<QString> PuzzleRun::actionOfSolution() const
{
    const Match &match = *m_host.match();
    for (int played = 0; played < match.cursor(); ++played) {
        if (match.entries()[played].played.action != m_puzzle->solution.value(played))
            return std::nullopt;
    }
    return match.cursor() < m_puzzle->solution.size()
               ? std::optional(m_puzzle->solution[match.cursor()])
               : std::nullopt;
}

} // namespace tf
