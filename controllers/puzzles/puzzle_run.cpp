#include "controllers/puzzles/puzzle_run.h"

#include "controllers/coach/advisor.h"
#include "controllers/session/launcher.h"
#include "controllers/table/table.h"

namespace tf {

PuzzleRun::PuzzleRun(const Catalog &catalog, Profile &profile, Table &table, Launcher &launcher,
                     Advisor &advisor)
    : book(catalog, profile), m_table(table), m_launcher(launcher), m_advisor(advisor)
{
    const Host *host = &table.host();
    for (const auto change : {&Host::started, &Host::closed})
        connect(host, change, this, &PuzzleRun::open);
    connect(host, &Host::played, this, &PuzzleRun::forgetHint);
    connect(host, &Host::sought, this, &PuzzleRun::followSeek);
    connect(host, &Host::assisted, this, [this] { record(PuzzleTry::Result::Failed); });
    connect(&profile, &Profile::changed, this, &PuzzleRun::followProfile);
    connect(&table.judge(), &Judge::judged, this, &PuzzleRun::takeVerdict);
}

void PuzzleRun::start(const Puzzle &puzzle)
{
    m_launcher.startObjective(Objective::ofPuzzle(puzzle));
}

void PuzzleRun::startNext(const Game &game)
{
    practise(game, QStringList(m_themes));
}

void PuzzleRun::practise(const Game &game, const QStringList &themes)
{
    start(book.next(game, themes));
    if (puzzle())
        m_themes = themes;
}

const Puzzle *PuzzleRun::puzzle() const
{
    const Objective *objective = m_table.judge().objective();
    return objective ? std::get_if<Puzzle>(&objective->goal) : nullptr;
}

const Verdict &PuzzleRun::verdict() const
{
    return m_table.judge().verdict();
}

void PuzzleRun::requestHint()
{
    const Match &match = *m_table.match();
    if (verdict().state == Verdict::State::Failed)
        retry();
    if (match.toMove() != puzzle()->seat())
        return;
    m_hinter.start([this, puzzle = *puzzle(), view = match.view(Viewer::atSeat(puzzle()->seat())),
                    played = match.cursor(), known = actionOfSolution(),
                    tellsAll = std::exchange(m_hasNudged, true)](const AiThread::Job &job) {
        const Puzzler &puzzler = *puzzle.game->puzzler;
        const QString action = known ? *known : puzzler.answer(puzzle, *view, played);
        const Hint hint = tellsAll ? Hint{action, {}, puzzle.game->coach->marksOf(*view, action)}
                                   : puzzler.nudge(puzzle, *view, action);
        job.report([this, hint] {
            m_table.host().markAssisted();
            m_advisor.setHint(hint);
        });
    });
}

void PuzzleRun::retry()
{
    if (verdict().state != Verdict::State::Failed)
        return;
    const auto &entries = m_table.match()->entries();
    int cursor = verdict().needsRestart ? 0 : m_table.judge().judgedAt() - 1;
    while (cursor > 0 && (entries[cursor].seat != puzzle()->seat() || entries[cursor].wasForced))
        --cursor;
    m_table.takeBack(cursor, puzzle()->seat());
}

void PuzzleRun::open()
{
    forgetHint();
    m_recorded.reset();
    m_advisor.setHintSource({});
    if (!puzzle() || !m_themes.contains(puzzle()->idea))
        m_themes.clear();
    if (puzzle()) {
        m_advisor.setHintSource([this] { requestHint(); });
        m_rating = m_ratingBefore = book.ratingAt(*puzzle()->game);
        // An attempt that is taken up again may have had help.
        if (m_table.match()->isAssisted())
            m_recorded = PuzzleTry::Result::Failed;
    }
    emit changed();
}

void PuzzleRun::forgetHint()
{
    m_hinter.cancel();
    m_hasNudged = false;
}

/// Redo can step over several actions at once, so a puzzle keeps none that have been undone.
void PuzzleRun::followSeek()
{
    const Match &match = *m_table.match();
    if (!puzzle())
        return;
    if (match.cursor() < match.length()) {
        m_table.host().takeBack(match.cursor());
        return;
    }
    forgetHint();
    emit changed();
}

/// A puzzle may have begun before the profile was read.
void PuzzleRun::followProfile()
{
    if (!puzzle())
        return;
    const int shift = book.ratingAt(*puzzle()->game) - m_rating;
    m_rating += shift;
    m_ratingBefore += shift;
    if (shift != 0)
        emit changed();
}

void PuzzleRun::takeVerdict()
{
    if (verdict().state == Verdict::State::Failed)
        record(PuzzleTry::Result::Failed);
    else if (verdict().state == Verdict::State::Solved)
        record(m_recorded ? PuzzleTry::Result::SolvedWithHelp : PuzzleTry::Result::Solved);
    emit changed();
}

void PuzzleRun::record(PuzzleTry::Result result)
{
    if (!puzzle() || m_recorded == result
        || m_recorded.value_or(PuzzleTry::Result::Failed) != PuzzleTry::Result::Failed)
        return;
    m_recorded = result;
    book.record(*puzzle(), result);
    m_rating = book.ratingAt(*puzzle()->game);
    emit changed();
}

/// The next, while the attempt has kept to the solution.
std::optional<QString> PuzzleRun::actionOfSolution() const
{
    const Match &match = *m_table.match();
    for (int played = 0; played < match.cursor(); ++played) {
        if (match.entries()[played].played.action != puzzle()->solution.value(played))
            return std::nullopt;
    }
    return match.cursor() < puzzle()->solution.size()
               ? std::optional(puzzle()->solution[match.cursor()])
               : std::nullopt;
}

} // namespace tf
