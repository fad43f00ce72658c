#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/client/client.h"
#include "model/items/line_model.h"
#include "model/items/mark_model.h"

namespace tf {

/// Keeps searching the position that a client shows, and lists the best lines as they deepen.
class BestLines : public QObject
{
    Q_OBJECT

public:
    static constexpr int count = 3;

    explicit BestLines(const Client &client);

    LineModel lines;
    MarkModel marks; ///< Of the best action.

    bool isSearching() const { return m_isSearching; }

signals:
    void changed();

private:
    void search();
    void take(const QList<Line> &found, bool isSearching);

    const Client &m_client;
    bool m_isSearching = false;
    AiThread m_thread;
};

} // namespace tf
