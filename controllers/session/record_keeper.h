#pragma once

#include "controllers/profile/profile.h"
#include "controllers/table/table.h"

#include <array>

namespace tf {

class Document;
class KeptGames;
struct JournalContents;

/// Puts what is earned at the window's table into the profile: each finished game, each tutorial,
/// and the result of a game played from its beginning against bots. A result is recorded once, and
/// once more if it is taken back and ends again, as a game with assistance. A game's autosave goes
/// only when the profile has it, so one that was cut off on its way there is found again.
class RecordKeeper : public QObject
{
    Q_OBJECT

public:
    RecordKeeper(Table &table, Document &document, KeptGames &keptGames, Profile &profile);

signals:
    void aboutToRecord(const tf::Match &match);

private:
    enum class Recovered { No, Yes };

    void followAction();
    void recoverOpenGame();
    void recover(const QString &journalPath, const JournalContents &contents);
    void record(const Match &match, Recovered recovered);
    void storeOpenGame();
    void noteVerdict();
    /// Whether it is a game that the user began as such, at this screen alone.
    bool counts() const;

    Table &m_table;
    Document &m_document;
    KeptGames &m_keptGames;
    Profile &m_profile;
    bool m_isSettled = false;
    std::array<bool, 2> m_isRecorded{}; ///< Without assistance, and with.
};

} // namespace tf
