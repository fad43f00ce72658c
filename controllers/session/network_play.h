#pragma once

#include "controllers/agents/pace.h"
#include "controllers/client/messages.h"
#include "controllers/client/requests.h"
#include "controllers/network/wire/invite.h"
#include "controllers/session/chat_model.h"

namespace tf {

class Document;
class JoinedGame;
class ScreenHosting;
struct Ticket;

/// The window's game with people elsewhere, hosted here or joined. Once it is over, the whole of
/// it goes to the document, and only chat and a rematch remain here.
class NetworkPlay : public QObject
{
    Q_OBJECT

public:
    NetworkPlay(const Catalog &catalog, Document &document, std::function<Seed()> newSeed);
    ~NetworkPlay() override;

    void setPace(Pace pace) { m_pace = pace; }
    void setListening(const Endpoint &endpoint) { m_listening = endpoint; }

    /// Whether this entry under Continue is a network game.
    static bool keeps(const QString &path);
    static Status discard(const QString &path);
    // These replace the open game.
    Status host(const Setup &setup);
    void join(const Invite &invite, const QString &name);
    Status resume(const QString &path);
    /// An unfinished game waits under Continue.
    void leave();
    /// For a hosted game that has not begun, and is not wanted.
    void callOff();

    /// Whether there is a position to show.
    bool isOpen() const { return m_isShown; }
    /// Whether the window's requests are for this game, and not for the local one.
    bool isInPlay() const { return m_game && !m_isHome; }
    /// Whether the local game that is starting is this one's end, which the window has been
    /// showing.
    bool isComingHome() const { return m_isComingHome; }
    bool isConnected() const;
    /// Whether the others can be asked for a rematch, now or once the game is over.
    bool hasRivals() const
    {
        return isOpen() && seat()
               && (isInPlay()
                   || (isConnected() && company().hostsRematch
                       && !company().presence.contains(Presence::Away)));
    }
    /// Why the connection was given up, if it was.
    const QString &failure() const { return m_failure; }
    /// Why the game is not on disk as it stands, if it is not.
    const QString &problem() const { return m_problem; }
    /// These need an open game.
    const Company &company() const;
    std::optional<int> seat() const;

    void handle(const Request &request);
    void say(const QString &text);
    void offer(Proposal what);
    void answer(bool accepts);

    bool isHosting() const { return m_hosting != nullptr; }
    // These are for the host.
    /// None for a seat that is not a remote one. Without a seat, it is for watching.
    std::optional<Invite> invite(std::optional<int> seat) const;
    Endpoint address() const;
    quint16 listeningPort() const;
    QStringList ownAddresses() const;
    Status setAddress(const QString &text);
    Status giveSeat(int seat, Level level);

    ChatModel chat;

signals:
    void sent(const tf::Message &message);
    /// The first position has come.
    void opened();
    /// Who is there, the connection, or whether there is a game at all.
    void changed();
    void failed(const QString &cause);
    void problemChanged(const QString &problem);

private:
    Status takeHosting(Expected<std::unique_ptr<ScreenHosting>> hosting);
    void attach(std::unique_ptr<JoinedGame> game);
    void pass(const Message &message);
    void bringHome(const QJsonObject &save, const Message &lastUpdate);
    void noteShown();
    void keepTicket();
    void fail(const QString &cause);
    void setProblem(const QString &problem);
    void ask(const QJsonObject &request);

    const Catalog &m_catalog;
    Document &m_document;
    std::function<Seed()> m_newSeed;
    Pace m_pace;
    Endpoint m_listening;
    std::unique_ptr<ScreenHosting> m_hosting;
    std::unique_ptr<Ticket> m_ticket;
    std::unique_ptr<JoinedGame> m_game;
    QString m_failure;
    QString m_problem;
    bool m_isShown = false;
    bool m_isHome = false;
    bool m_isComingHome = false;
    bool m_isMovingDocument = false;
};

} // namespace tf
