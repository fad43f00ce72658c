#pragma once

#include "controllers/client/client.h"

namespace tf {

/// A client that knows its host by lines of JSON alone. Whatever carries them is up to the owner.
class LineClient final : public Client
{
    Q_OBJECT

public:
    explicit LineClient(const Catalog &catalog) : m_catalog(catalog) {}

    void submit(const Request &request) override;
    /// A line that makes no sense changes nothing, and is reported as a notice.
    void read(const QByteArray &line);

signals:
    void written(const QByteArray &line);

private:
    const Catalog &m_catalog;
};

} // namespace tf
