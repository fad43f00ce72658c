#include "controllers/network/wire/invite.h"

#include "model/base/text.h"

#include <QHostAddress>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrl>

#include <array>

namespace tf {
namespace {

constexpr int keyLength = 43;
constexpr int tokenLength = 22;

/// Without what mail and chat programs put into a long line to wrap it.
QString unwrapped(QString text)
{
    text.removeIf([](QChar character) {
        return character.isSpace() || character == u'>'
               || character.category() == QChar::Other_Format;
    });
    return text;
}

} // namespace

Expected<Endpoint> Endpoint::parse(const QString &text, quint16 fallbackPort)
{
    const QString trimmed = text.trimmed();
    if (QHostAddress(trimmed).protocol() == QAbstractSocket::IPv6Protocol
        && !trimmed.startsWith(u'['))
        return Endpoint{trimmed, fallbackPort};
    const bool hasName = !trimmed.startsWith(u':');
    QUrl url;
    url.setAuthority(hasName ? trimmed : "any" + trimmed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty()) {
        return Error{Tr::tr("%1 is no address; write a name or a number, and then any port from 0 "
                            "to 65535, as in 192.168.1.7:%2")
                         .arg(quoted(text), QString::number(defaultPort))};
    }
    return Endpoint{hasName ? url.host(QUrl::FullyEncoded) : QString(),
                    quint16(url.port(fallbackPort))};
}

Expected<Endpoint> Endpoint::parseDestination(const QString &text, quint16 fallbackPort)
{
    auto endpoint = parse(text, fallbackPort);
    if (endpoint && (endpoint->name.isEmpty() || endpoint->port == 0))
        return Error{Tr::tr("the address %1 needs a name and a port above 0").arg(quoted(text))};
    return endpoint;
}

QString Endpoint::text() const
{
    return (name.contains(u':') ? u'[' + name + u']' : name) + u':' + QString::number(port);
}

Expected<Invite> Invite::parse(const QString &text)
{
    constexpr qsizetype longest = 2000;
    const qsizetype start = text.indexOf(scheme + "//", 0, Qt::CaseInsensitive);
    if (start < 0)
        return Error{Tr::tr("that is no invite; an invite begins with %1//").arg(scheme)};
    const QStringList parts = text.mid(start + scheme.size() + 2, longest).split(u'/');
    const auto damaged = [](const QString &part) {
        return Error{
            Tr::tr("the invite is cut short or mistyped in its %1; copy the whole of it again")
                .arg(part)};
    };
    const auto host = Endpoint::parseDestination(unwrapped(parts[0]), defaultPort);
    if (!host)
        return damaged(Tr::tr("address"));

    static const QRegularExpression keyForm(QString(R"(^[\w-]{%1}$)").arg(keyLength));
    const QString key = unwrapped(parts.value(1));
    if (!keyForm.match(key).hasMatch())
        return damaged(Tr::tr("key, the part after the address"));

    // Whatever follows the token is the sender's own text.
    static const QRegularExpression tokenForm(
        QString(R"(^(?:[\s>\p{Cf}]*[\w-]){%1}(?![\w-]))").arg(tokenLength));
    const QRegularExpressionMatch token = tokenForm.match(parts.value(2));
    if (!token.hasMatch())
        return damaged(Tr::tr("token, the last part"));
    return Invite{*host, key, unwrapped(token.captured())};
}

QString Invite::text() const
{
    return QString("%1//%2/%3/%4").arg(scheme, host.text(), key, token);
}

QString newToken()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return base64Url(QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits));
}

QString base64Url(const QByteArray &bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

} // namespace tf
