#include "controllers/network/wire/identity.h"

#include "controllers/network/wire/invite.h"
#include "model/base/text.h"

#include <QSslCertificate>

#include <memory>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

namespace tf {
namespace {

template <class T, auto release>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(release), release>>;

QByteArray contentsOf(BIO &memory)
{
    QByteArray bytes(qsizetype(BIO_ctrl_pending(&memory)), 0);
    BIO_read(&memory, bytes.data(), int(bytes.size()));
    return bytes;
}

bool selfSign(X509 *certificate, EVP_PKEY *key)
{
    constexpr int daysValid = 100 * 365; // Guests go by the key alone, but the field is required.
    X509_NAME *name = X509_get_subject_name(certificate);
    return X509_set_version(certificate, X509_VERSION_3)
           && ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1)
           && X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, nullptr)
           && X509_time_adj_ex(X509_getm_notAfter(certificate), daysValid, 0, nullptr)
           && X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                                         reinterpret_cast<const unsigned char *>("Three Fronts"),
                                         -1, -1, 0)
           && X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key)
           && X509_sign(certificate, key, EVP_sha256());
}

} // namespace

Expected<Identity> Identity::create()
{
    const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    const Owned<X509, X509_free> certificate(X509_new());
    const Owned<BIO, BIO_free> keyText(BIO_new(BIO_s_mem()));
    const Owned<BIO, BIO_free> certificateText(BIO_new(BIO_s_mem()));
    if (!key || !certificate || !keyText || !certificateText
        || !selfSign(certificate.get(), key.get())
        || !PEM_write_bio_PrivateKey(keyText.get(), key.get(), nullptr, nullptr, 0, nullptr,
                                     nullptr)
        || !PEM_write_bio_X509(certificateText.get(), certificate.get()))
        return Error{ERR_reason_error_string(ERR_get_error())}.at(Tr::tr("cannot make a key"));
    return Identity{contentsOf(*keyText), contentsOf(*certificateText)};
}

QString Identity::fingerprint() const
{
    return base64Url(QSslCertificate(certificate).digest(QCryptographicHash::Sha256));
}

} // namespace tf
