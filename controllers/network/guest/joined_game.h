#pragma once

#include "controllers/client/requests.h"
#include "controllers/network/guest/guest_link.h"
#include "controllers/network/guest/position_reader.h"
#include "controllers/network/wire/company.h"

namespace tf {

/// A game at another host, as a window needs it: it takes the same requests as a local game, and
/// sends the same messages.
class JoinedGame : public QObject
{
    Q_OBJECT

public:
    JoinedGame(const Catalog &catalog, std::unique_ptr<GuestLink> link);

    /// Shows a position from an earlier day, until the host is reached.
    Status recall(const QJsonObject &keepsake);
    /// What recall() takes. Empty until there is a position.
    QJsonObject keepsake() const;

    void handle(const Request &request);
    /// Goes to another seat of this screen or, behind a curtain for that seat, to the watchers.
    void switchTo(const QString &token, std::optional<int> curtainFor);

    GuestLink &link() const { return *m_link; }
    const PublicSetup &setup() const { return m_reader.setup(); }
    std::optional<int> seat() const { return m_present.viewer.seat(); }
    const Company &company() const { return m_company; }

signals:
    void sent(const tf::Message &message);
    /// In place of the last update, if the host has sent the whole game.
    void finished(const QJsonObject &save, const tf::Message &lastUpdate);
    void companyChanged();
    void said(const tf::Remark &remark);
    void failed(const QString &cause);

private:
    void hear(const QString &event, const QJsonObject &fields);
    Status takePosition(const QJsonObject &fields);
    Status takePast(const QJsonObject &fields);
    Status takeCompany(const QJsonObject &fields);
    void play(const QString &action);
    void lookAt(int step);
    void show(Frame frame);

    std::unique_ptr<GuestLink> m_link;
    PositionReader m_reader;
    std::optional<int> m_round;
    std::optional<int> m_curtainFor;
    Frame m_present;
    int m_shownStep = 0;
    bool m_isLookingBack = false;
    /// While the host is asked for a step: the latest that a dragged slider has come to.
    std::optional<int> m_wantedStep;
    Company m_company;
};

} // namespace tf
