#include "controllers/puzzles/puzzle_run.h"

#include "controllers/coach/advisor.h"
#include "controllers/puzzles/blunders.h"
#include "controllers/session/launcher.h"
#include "controllers/table/table.h"

namespace tf {

PuzzleRun::PuzzleRun(const Catalog &catalog, Profile &profile, Table &table, Launcher &launcher,
                     Advisor &advisor, std::function<Seed()> newSeed)
    : book(catalog, profile), m_table(table), m_launcher(launcher), m_advisor(advisor),
      m_newSeed(std::move(newSeed)), m_time(&table.time())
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
    const Puzzle &next = book.next(game, themes);
    const QList<Difficulty> difficulties = game.puzzler->difficulties();
    if (themes.isEmpty() && !difficulties.isEmpty() && book.results().contains(next.id))
        return startNew(game, nearestDifficulty(difficulties, book.ratingAt(game)));
    start(next);
    if (puzzle() && puzzle()->id == next.id) {
        m_themes = themes;
        emit changed();
    }
}

void PuzzleRun::startNew(const Game &game, const Difficulty &difficulty)
{
    start(*composePuzzle(game, difficulty.puzzleId(m_newSeed())));
}

void PuzzleRun::startRush(PuzzleRush::Kind kind, const Game &game)
{
    auto rush = std::make_unique<PuzzleRush>(kind, game, m_newSeed(), book, *m_time);
    connect(rush.get(), &PuzzleRush::changed, this, &PuzzleRun::changed);
    connect(rush.get(), &PuzzleRush::nextPuzzleDue, this,
            [this] { continueRush(std::move(m_rush)); });
    continueRush(std::move(rush));
}

/// Whatever opens ends the rush that is under way, so it is put aside until its own puzzle does.
void PuzzleRun::continueRush(std::unique_ptr<PuzzleRush> rush)
{
    m_nextRush = std::move(rush);
    start(m_nextRush->takePuzzle());
    m_nextRush.reset(); // It is still here if the user has kept the open game.
}

void PuzzleRun::startBlunder()
{
    const QList<Puzzle> due = dueBlunders();
    if (due.isEmpty())
        return;
    const auto open = std::ranges::find(due, puzzle() ? puzzle()->id : QString(), &Puzzle::id);
    start(open == due.end() || open + 1 == due.end() ? due.first() : *(open + 1));
}

void PuzzleRun::startAnother()
{
    if (!hasAnother())
        return;
    const Game &game = *puzzle()->game;
    if (m_rush)
        return m_rush->isOver() ? startRush(m_rush->kind(), game) : m_rush->skip();
    if (!puzzle()->blunder.isEmpty())
        return startBlunder();
    for (const Difficulty &difficulty : game.puzzler->difficulties()) {
        if (puzzle()->id.startsWith(difficulty.id + u'-'))
            return startNew(game, difficulty);
    }
    startNext(game);
}

bool PuzzleRun::hasAnother() const
{
    if (m_rush)
        return m_rush->isOver() || m_rush->maySkip();
    return puzzle()
           && (puzzle()->blunder.isEmpty()
               || std::ranges::any_of(
                   dueBlunders(), [this](const Puzzle &due) { return due.id != puzzle()->id; }));
}

void PuzzleRun::readBlunders()
{
    book.profile().read(
        this,
        [&catalog = book.catalog()](ProfileStore &store) { return recentBlunders(store, catalog); },
        [this](const Expected<QList<Puzzle>> &found) {
            if (found)
                m_blunders = *found;
            emit blundersRead();
        });
}

QList<std::pair<QDate, Puzzle>> PuzzleRun::blunders() const
{
    QList<PuzzleTry> tries = book.profile().puzzleTries();
    tries.removeIf([](const PuzzleTry &attempt) { return attempt.rating != 0; });
    QList<std::pair<QDate, Puzzle>> dated;
    for (const Puzzle &blunder : m_blunders) {
        if (const auto due = dueDateOf(blunder, tries, book.today()))
            dated << std::pair(*due, blunder);
    }
    std::ranges::stable_sort(dated, {}, &std::pair<QDate, Puzzle>::first);
    return dated;
}

QList<Puzzle> PuzzleRun::dueBlunders() const
{
    QList<Puzzle> due;
    for (const auto &[date, blunder] : blunders()) {
        if (date <= book.today())
            due << blunder;
    }
    return due;
}

QString PuzzleRun::themeName() const
{
    if (!puzzle() || m_themes.isEmpty())
        return {};
    const QList<Idea> ideas = puzzle()->game->coach->ideas();
    const auto idea = std::ranges::find(ideas, m_themes.first(), &Idea::id);
    return idea == ideas.end() ? QString() : idea->name;
}

const Puzzle *PuzzleRun::puzzle() const
{
    return m_table.judge().puzzle();
}

const Verdict &PuzzleRun::verdict() const
{
    return m_table.judge().verdict();
}

void PuzzleRun::requestHint()
{
    const Match &match = *m_table.match();
    if (m_rush && !m_rush->isOver())
        return m_advisor.setHint(
            {.reason = tr("there are none during a %1").arg(PuzzleRush::nameOf(m_rush->kind()))});
    if (match.toMove() != puzzle()->seat() || verdict().state != Verdict::State::Open)
        return;
    m_hinter.start([this, puzzle = *puzzle(), view = match.view(Viewer::atSeat(puzzle()->seat())),
                    played = match.cursor(), known = actionOfSolution(),
                    tellsAll = std::exchange(m_hasNudged, true)](const AiThread::Job &job) {
        const Puzzler &puzzler = puzzle.puzzler();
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
    m_themes.clear();
    m_day = {};
    showVerdict();
    m_rush = puzzle() ? std::move(m_nextRush) : nullptr;
    if (m_rush)
        m_rush->noteBegun();
    if (puzzle()) {
        if (!m_rush && puzzle()->id == book.ofTheDay(book.today()).id)
            m_day = book.today();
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
    showVerdict();
    emit changed();
}

void PuzzleRun::showVerdict()
{
    m_advisor.setRefutation(puzzle() ? verdict().marks : QList<Mark>());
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
    showVerdict();
    if (verdict().state == Verdict::State::Solved && isTodays())
        book.noteDailySolved(m_day);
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
    // Haste would spoil the rating.
    if (m_rush)
        return m_rush->settle(result == PuzzleTry::Result::Solved);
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
