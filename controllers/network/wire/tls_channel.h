#pragma once

#include "controllers/agents/line_buffer.h"
#include "controllers/network/wire/channel.h"
#include "controllers/network/wire/invite.h"

#include <QSslConfiguration>
#include <QSslSocket>
#include <QTimer>

namespace tf {

/// A channel over TLS 1.3, in bounded memory whatever the other end does.
class TlsChannel final : public Channel
{
public:
    /// What both ends ask for. Neither trusts any authority.
    static QSslConfiguration configuration();
    static Status availability();

    /// Dials the invite's host at one of its addresses.
    TlsChannel(const Invite &invite, const QString &address);
    TlsChannel(qintptr accepted, const QSslConfiguration &own);
    ~TlsChannel() override;

    void send(const QByteArray &line) override;
    void sendAll(const QByteArrayList &lines) override { send(lines.join('\n')); }
    QString peer() const override { return m_peer; }

private:
    explicit TlsChannel(qsizetype longestLine);

    void close() override;
    void checkKey(const QString &key);
    void noteError(QAbstractSocket::SocketError error);
    void fail(const QString &cause, bool isFinal = false);
    void deliver();

    QSslSocket m_socket;
    QString m_peer;
    LineBuffer m_lines;
    qsizetype m_longestSent = 0;
    bool m_isOpen = false;
    std::optional<std::pair<QString, bool>> m_loss; ///< Told after the lines that came before it.
    QTimer m_delivery;
    QTimer m_patience;
};

} // namespace tf
