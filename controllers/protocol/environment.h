#pragma once

#include "model/base/memo.h"
#include "model/base/spelling.h"
#include "model/match/match.h"

#include <iosfwd>

namespace tf {

class JsonFields;

/// The JSON-lines environment for programs that play the games.
/// See docs/reference/environment.md.
class Environment
{
public:
    explicit Environment(const Catalog &catalog) : m_catalog(catalog) {}

    /// Answers every line until the input ends.
    void serve(std::istream &input, std::ostream &output);
    QJsonObject answer(const QByteArray &line);

private:
    using Reply = Expected<QJsonObject>;

    Reply dispatch(const QByteArray &line);
    Reply start(JsonFields &request);
    Reply play(JsonFields &request);
    Reply undo(JsonFields &request);
    Reply view(JsonFields &request);
    Reply think(JsonFields &request);
    Reply save(JsonFields &request);
    Reply load(JsonFields &request);
    Reply positionAfter(const Status &status) const;

    const Catalog &m_catalog;
    std::optional<Match> m_match;
    std::shared_ptr<Memo> m_memo = std::make_shared<Memo>();
    Warnings m_warnings; ///< About the request being answered.
};

} // namespace tf
