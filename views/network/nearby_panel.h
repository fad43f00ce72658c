#pragma once

#include "controllers/network/nearby/nearby_list.h"

#include <QWidget>

class QTableView;

namespace tf {

/// Lists the games and clubs on the local network, and listens for as long as it exists.
class NearbyPanel : public QWidget
{
    Q_OBJECT

public:
    NearbyPanel(const Catalog &catalog, const Endpoint &listening);

    std::optional<Sighting> chosen() const;
    void clearChoice();

signals:
    void choiceChanged();
    void activated();

private:
    NearbyList m_list;
    QTableView *m_table;
};

} // namespace tf
