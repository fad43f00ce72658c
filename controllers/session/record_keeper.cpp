#include "controllers/session/record_keeper.h"

#include "controllers/session/document.h"
#include "controllers/session/kept_games.h"
#include "controllers/table/autosave.h"
#include "model/match/attempt.h"

#include <QPointer>

namespace tf {

namespace {

/// Whether a lone human's result is known: the game is over, or has put them out.
bool isSettled(const Match &match)
{
    return match.setup().opponent() && (match.outcome() || match.humansInPlay().isEmpty());
}

} // namespace

RecordKeeper::RecordKeeper(Table &table, Document &document, KeptGames &keptGames, Profile &profile)
    : m_table(table), m_document(document), m_keptGames(keptGames), m_profile(profile)
{
    const Host *host = &table.host();
    for (const auto change : {&Host::started, &Host::sought, &Host::reseated})
        connect(host, change, this, [this] { m_isSettled = isSettled(*m_table.match()); });
    connect(host, &Host::started, this, [this] {
        m_isRecorded = {};
        // It may have ended just before this host was last closed.
        if (m_table.party())
            storeOpenGame();
    });
    connect(host, &Host::played, this, &RecordKeeper::followAction);
    connect(&document, &Document::recovered, this, &RecordKeeper::recoverOpenGame);
    connect(&table.judge(), &Judge::judged, this, &RecordKeeper::noteVerdict);
    keptGames.setFinishedHandler(
        [this](const QString &path, const JournalContents &contents) { recover(path, contents); });
}

void RecordKeeper::followAction()
{
    const Match &match = *m_table.match();
    const bool wasSettled = std::exchange(m_isSettled, isSettled(match));
    if (m_isSettled && !wasSettled && counts()
        && !std::exchange(m_isRecorded.at(match.isAssisted() ? 1 : 0), true))
        record(match, Recovered::No);
    storeOpenGame();
}

void RecordKeeper::recoverOpenGame()
{
    if (counts())
        record(*m_table.match(), Recovered::Yes);
    storeOpenGame();
    m_document.autosave().write();
}

void RecordKeeper::recover(const QString &journalPath, const JournalContents &contents)
{
    const auto removeJournal = [games = QPointer(&m_keptGames), journalPath] {
        if (Journal(journalPath).remove() && games)
            games->forget(journalPath);
    };
    if (const auto &mission = contents.origin.mission) {
        m_profile.addMilestone(mission->milestone(judgeAttempt(*mission, contents.match).verdict));
        m_profile.whenStored(removeJournal);
        return;
    }
    if (!contents.origin.isNetworkGame)
        record(contents.match, Recovered::Yes);
    m_profile.addGame(contents.match, removeJournal);
}

void RecordKeeper::record(const Match &match, Recovered recovered)
{
    if (!isSettled(match) || match.setup().start || !match.lastEntry())
        return;
    emit aboutToRecord(match);
    const auto outcome = match.outcome();
    const int utility = outcome ? outcome->utility(match.setup().humans().first()) : -1;
    const auto add = recovered == Recovered::Yes ? &Profile::addResultIfNew : &Profile::addResult;
    (m_profile.*add)(match.setup(), utility, match.lastEntry()->turn, match.isAssisted());
}

void RecordKeeper::storeOpenGame()
{
    const Match &match = *m_table.match();
    if (match.outcome() && match.lastEntry() && !m_table.judge().objective())
        m_profile.addGame(match, m_document.autosave().holdUntilStored());
}

bool RecordKeeper::counts() const
{
    return !m_table.judge().objective() && !m_document.isNetworkGame();
}

void RecordKeeper::noteVerdict()
{
    const Objective &objective = *m_table.judge().objective();
    const auto *lesson = std::get_if<Objective::Lesson>(&objective.goal);
    const Verdict &verdict = m_table.judge().verdict();
    if (lesson && verdict.state == Verdict::State::Solved)
        m_profile.noteTutorialDone(*objective.game, lesson->number);
    if (objective.mission() && m_table.judge().hasEndedPlay()) {
        m_profile.addMilestone(objective.mission()->milestone(verdict));
        m_profile.whenStored(m_document.autosave().holdUntilStored());
    }
}

} // namespace tf
