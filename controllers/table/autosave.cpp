#include "controllers/table/autosave.h"

#include "controllers/table/party.h"

namespace tf {

namespace {

constexpr std::chrono::seconds watchPeriod(1);
constexpr std::chrono::milliseconds shortestRest(250);

} // namespace

Autosave::Autosave(Table &table, std::function<Origin()> origin)
    : m_table(table), m_origin(std::move(origin)),
      // While nobody plays, a clock runs, and the file may be deleted or the disk get room again.
      m_watch(table.time(), [this] {
          m_watch.start(watchPeriod);
          writeIfDue();
          if (m_journal)
              noteIfFailed(m_journal->syncInBackground());
      })
{
    connect(&table, &Table::changed, this, &Autosave::writeIfDue);
    connect(&table, &Table::aboutToReopen, this, [this] {
        if (isHeld())
            setAside();
        m_hold.reset();
    });
}

void Autosave::setAside()
{
    if (m_journal)
        noteIfFailed(m_journal->sync());
    if (isHeld() && !isUnfinished())
        m_hold->journal = std::move(m_journal);
    m_journal.reset();
    m_hold.reset();
}

void Autosave::release(bool isWanted)
{
    if (m_journal && !isHeld() && (!isWanted || !isUnfinished())) {
        [[maybe_unused]] const Status removed = m_journal->remove();
    }
    setAside();
    m_watch.stop();
    m_nextAttempt = {};
    setProblem({});
}

std::function<void()> Autosave::holdUntilStored()
{
    m_hold = std::make_shared<Hold>();
    return [hold = m_hold] {
        hold->isStored = true;
        if (const auto journal = std::move(hold->journal)) {
            [[maybe_unused]] const Status removed = journal->remove();
        }
    };
}

void Autosave::write()
{
    if (!m_table.match() || (!m_journal && !isNeeded()))
        return;
    openJournal();
    m_table.clocks().follow();

    const auto start = std::chrono::steady_clock::now();
    Origin origin = m_origin();
    if (const Objective *objective = m_table.judge().objective()) {
        origin.objective = objective->id();
        if (objective->mission())
            origin.mission = std::get<std::shared_ptr<const Mission>>(objective->goal);
    }
    origin.isNetworkGame |= m_table.party() != nullptr;
    Status kept = m_journal->follow(*m_table.match(), origin);
    const Revision revision = m_table.match()->revision();
    if (kept && std::exchange(m_written, revision) != revision && m_table.party())
        kept = m_journal->sync();
    // After a failure each attempt writes the whole game, so a long one is tried less often.
    const auto rest = 10 * (std::chrono::steady_clock::now() - start);
    m_nextAttempt = kept || rest < shortestRest ? QDeadlineTimer() : QDeadlineTimer(rest);
    if (!m_watch.isSet())
        m_watch.start(watchPeriod);

    if (kept || !isNeeded())
        setProblem({});
    else
        noteIfFailed(kept);
}

bool Autosave::isUnfinished() const
{
    const Match *match = m_table.match();
    if (!match)
        return false;
    if (const Party *party = m_table.party())
        return match->toMove() || party->owesResult();
    const Judge &judge = m_table.judge();
    const Objective *objective = judge.objective();
    const bool isWorthKeeping = objective ? objective->isAutosaved && match->length() > 0
                                                && judge.verdict().state == Verdict::State::Open
                                          : match->length() > 0 || match->setup().start;
    return isWorthKeeping && match->toMove();
}

void Autosave::openJournal()
{
    // Another window may have taken it over while it could not be locked.
    const auto isTaken = [this] {
        return !m_journal->isIntact() && m_journal->isAutosave() && m_journal->isOpenElsewhere();
    };
    const Game &game = m_table.match()->game();
    const Mission *mission = m_table.judge().mission();
    if (mission && (!m_journal || isTaken()))
        m_journal = std::make_unique<Journal>(Journal::newPath(*mission));
    // A new attempt at a puzzle replaces the last.
    if (const Objective *objective = m_table.judge().objective(); objective && !m_journal)
        m_journal = std::make_unique<Journal>(Journal::newPath(game, objective->id()));
    if (!m_journal || isTaken())
        m_journal = std::make_unique<Journal>(Journal::newPath(game));
}

void Autosave::writeIfDue()
{
    if (m_nextAttempt.hasExpired())
        write();
}

void Autosave::noteIfFailed(const Status &status)
{
    if (!status)
        setProblem(status.error().at(tr("this game is not being autosaved")).message);
}

void Autosave::setProblem(const QString &problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

} // namespace tf
