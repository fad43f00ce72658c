#include "controllers/network/nearby/short_code.h"

#include "controllers/network/wire/invite.h"

#include <QCryptographicHash>
#include <QStringList>
#include <QtEndian>

namespace tf {

QString commitmentTo(const QString &nonce)
{
    return base64Url(QCryptographicHash::hash(nonce.toUtf8(), QCryptographicHash::Sha256));
}

QString shortCode(const QString &key, const QString &guestNonce, const QString &hostNonce)
{
    const QByteArray digest = QCryptographicHash::hash(
        QStringList{key, guestNonce, hostNonce}.join(u'/').toUtf8(), QCryptographicHash::Sha256);
    const quint32 number = qFromBigEndian<quint32>(digest.constData()) % 1'000'000;
    return QString::number(number).rightJustified(6, u'0').insert(3, u' ');
}

} // namespace tf
