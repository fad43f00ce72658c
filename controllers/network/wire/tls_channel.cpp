#include "controllers/network/wire/tls_channel.h"

#include "model/base/text.h"

#include <QNetworkProxy>

using namespace std::chrono_literals;

namespace tf {
namespace {

constexpr qint64 readAhead = 32 << 10;
/// How far the other end may fall behind, besides two of the longest lines.
constexpr qint64 mostUnread = 256 << 10;
constexpr auto longestDial = 8s;
constexpr auto longestClosing = 2s;

} // namespace

QSslConfiguration TlsChannel::configuration()
{
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_3OrLater);
    configuration.setCaCertificates({});
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    return configuration;
}

Status TlsChannel::availability()
{
    if (QSslSocket::supportsSsl())
        return {};
    return Error{Tr::tr("network play needs Qt's TLS plugin and OpenSSL, and one of them is "
                        "missing; install them, or Three Fronts, again")};
}

TlsChannel::TlsChannel(qsizetype longestLine) : m_lines(longestLine)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(readAhead);
    m_delivery.setSingleShot(true);
    m_patience.setSingleShot(true);
    connect(&m_delivery, &QTimer::timeout, this, &TlsChannel::deliver);
    connect(&m_socket, &QSslSocket::readyRead, &m_delivery, qOverload<>(&QTimer::start));
    connect(&m_socket, &QSslSocket::readyRead, this, &Channel::progressed);
    connect(&m_socket, &QSslSocket::errorOccurred, this, &TlsChannel::noteError);
    connect(&m_socket, &QSslSocket::disconnected, this,
            [this] { noteError(QAbstractSocket::RemoteHostClosedError); });
    connect(&m_socket, &QSslSocket::encrypted, this, [this] {
        m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_socket.setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    });
}

TlsChannel::TlsChannel(const Invite &invite, const QString &address) : TlsChannel(longestHostLine)
{
    m_peer = invite.host.text();
    if (const Status available = availability(); !available) {
        fail(available.error().message, true);
        return;
    }
    connect(
        &m_socket, &QSslSocket::encrypted, this, [this, key = invite.key] { checkKey(key); },
        Qt::QueuedConnection);
    connect(&m_patience, &QTimer::timeout, this,
            [this] { noteError(QAbstractSocket::SocketTimeoutError); });
    m_patience.start(longestDial);
    m_socket.setSslConfiguration(configuration());
    m_socket.connectToHostEncrypted(address, invite.host.port);
}

TlsChannel::TlsChannel(qintptr accepted, const QSslConfiguration &own)
    : TlsChannel(longestGuestLine)
{
    m_isOpen = true;
    m_socket.setSslConfiguration(own);
    if (!m_socket.setSocketDescriptor(accepted)) {
        fail(m_socket.errorString());
        return;
    }
    m_peer = m_socket.peerAddress().toString();
    m_socket.setReadBufferSize(readAhead);
    m_socket.startServerEncryption();
}

TlsChannel::~TlsChannel()
{
    m_socket.disconnect();
}

void TlsChannel::send(const QByteArray &line)
{
    if (!m_isOpen || m_loss)
        return;
    m_longestSent = std::max(m_longestSent, line.size());
    if (m_socket.bytesToWrite() + m_socket.encryptedBytesToWrite()
        > mostUnread + 2 * m_longestSent) {
        fail(Tr::tr("%1 has stopped reading").arg(m_peer));
        m_socket.abort();
        return;
    }
    m_socket.write(line + '\n');
    // Now, so that only what the other end has left unread counts against it.
    m_socket.flush();
}

void TlsChannel::close()
{
    m_socket.disconnect(this);
    m_delivery.disconnect();
    m_patience.disconnect();
    if (m_loss || !m_socket.isEncrypted()) {
        m_socket.abort();
        deleteLater();
        return;
    }
    connect(&m_socket, &QSslSocket::disconnected, this, &QObject::deleteLater);
    connect(&m_patience, &QTimer::timeout, this, &QObject::deleteLater);
    m_patience.start(longestClosing);
    m_socket.disconnectFromHost();
}

void TlsChannel::checkKey(const QString &key)
{
    m_patience.stop();
    if (m_loss)
        return;
    if (base64Url(m_socket.peerCertificate().digest(QCryptographicHash::Sha256)) != key) {
        fail(Tr::tr("the host at %1 does not have this invite's key, so nothing was sent to it; "
                    "the invite is mistyped or for an earlier game, so ask for a new one")
                 .arg(m_peer),
             true);
        return;
    }
    m_isOpen = true;
    m_delivery.start();
    emit opened();
}

void TlsChannel::noteError(QAbstractSocket::SocketError error)
{
    if (m_isOpen || m_socket.isEncrypted())
        return fail(Tr::tr("the connection to %1 was lost").arg(m_peer));
    switch (error) {
    case QAbstractSocket::ConnectionRefusedError:
        return fail(Tr::tr("%1 refused the connection; ask the host whether the game is still "
                           "open, and whether that port is forwarded to it")
                        .arg(m_peer));
    case QAbstractSocket::SocketTimeoutError:
        return fail(Tr::tr("%1 does not answer; check the address, and that a forwarded port or "
                           "a VPN leads to the host through any firewall")
                        .arg(m_peer));
    case QAbstractSocket::HostNotFoundError:
        return fail(Tr::tr("no machine is known as %1; check the address").arg(m_peer));
    default:
        return fail(Tr::tr("cannot reach a Three Fronts host at %1 (%2); check the address and "
                           "its port")
                        .arg(m_peer, m_socket.errorString()));
    }
}

void TlsChannel::fail(const QString &cause, bool isFinal)
{
    if (!m_loss)
        m_loss = {cause, isFinal};
    m_delivery.start();
}

void TlsChannel::deliver()
{
    auto line = m_lines.takeLine();
    while (!line && m_isOpen && m_socket.isReadable() && m_socket.bytesAvailable() > 0) {
        m_lines.append(m_socket.read(readAhead));
        line = m_lines.takeLine();
    }
    if (line) {
        m_delivery.start();
        emit received(*line);
    } else if (m_loss) {
        m_delivery.disconnect();
        emit lost(m_loss->first, m_loss->second);
    }
}

} // namespace tf
