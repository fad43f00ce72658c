#pragma once

#include "controllers/network/wire/channel.h"
#include "controllers/protocol/club/requests.h"

#include <QJsonObject>

#include <functional>

namespace tf::club {

/// One table of a member's connection, made to look like the connection to a hosted game.
class TableChannel final : public Channel
{
public:
    using Sender = std::function<void(TableChannel *, const Request &)>;

    TableChannel(Id table, Sender sender) : m_table(table), m_sender(std::move(sender)) {}

    Id table() const { return m_table; }
    /// The member has entered.
    void open();
    void deliver(const QJsonObject &line);
    /// It is told nothing more.
    void lose(const QString &cause, bool isFinal);

    void send(const QByteArray &line) override;
    QString peer() const override { return {}; }

private:
    enum class Stage { Dialling, Open, Asked, Following, Lost };

    void close() override;
    void post(const std::function<void()> &signal);

    Id m_table;
    Sender m_sender;
    Stage m_stage = Stage::Dialling;
    qint64 m_lastRemark = 0;
};

} // namespace tf::club
