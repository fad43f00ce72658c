#pragma once

#include "controllers/network/host/guests.h"
#include "controllers/network/host/host_file.h"
#include "controllers/network/nearby/beacon.h"
#include "controllers/network/nearby/door.h"
#include "controllers/network/wire/tls.h"
#include "controllers/table/autosave.h"

namespace tf {

/// Opens a table to guests on a port. Beside the game's journal it keeps the key, the tokens and
/// the orders that wait, which are on disk before anyone is told of a change.
class TableServer : public QObject
{
    Q_OBJECT

public:
    /// Starts the match at the table, unless the port cannot be had. With no autosave, nothing is
    /// kept; with no way to a new seed, there is no rematch.
    static Expected<std::unique_ptr<TableServer>> open(Table &table, Match match, HostFile file,
                                                       Autosave *autosave,
                                                       std::function<Seed()> newSeed = {});

    Party &party() { return m_party; }
    Guests &guests() { return m_guests; }
    /// For a seat, or else for watching.
    Invite invite(std::optional<int> seat) const;
    Status setAddress(const QString &text);
    /// Lists the game on the local network under this name, while a seat is free. With none, as at
    /// first, nothing is announced and nobody may knock.
    void setListing(const std::optional<QString> &name);
    Status answerKnock(int id, bool admits);

    /// Why the game is not on disk as it stands; empty while it is.
    QString problem() const;
    /// Writes whatever has changed. Once everyone has the result, it deletes the key and the
    /// tokens.
    void finish();
    /// Deletes them in any case.
    void forget();

signals:
    /// Only for its own file.
    void problemChanged(const QString &problem);

private:
    TableServer(Table &table, HostFile file, Autosave *autosave, std::function<Seed()> newSeed);

    Endpoint address() const;
    QList<int> freeSeats() const;
    void refreshListing();
    void announceInvitations();
    void keep();
    Status write(const QString &path);

    Table &m_table;
    HostFile m_file;
    QString m_key;
    Autosave *m_autosave;
    Party m_party;
    Door m_door;
    Guests m_guests;
    std::unique_ptr<Listener> m_listener;
    std::optional<QString> m_listedName;
    std::optional<Beacon> m_beacon;
    QList<int> m_promised; ///< The seats that knockers were given, in order.
    // As last written.
    QString m_path;
    QByteArray m_encoded;
    QString m_problem;
};

} // namespace tf
