#pragma once

#include <QTableView>
#include <QTimer>

#include <optional>

namespace tf {

/// A compact table for a panel: a seat's mark and name in the first column, numbers in the rest.
/// In a row that is tall enough, a cell's accessible description is its second line.
class SeatTable : public QTableView
{
    Q_OBJECT

public:
    explicit SeatTable(QAbstractItemModel &model);

    /// Makes the table as tall as its rows from now on. Given a limit, it scrolls beyond that many,
    /// or where room is short.
    void fitToRows(std::optional<int> most = {});

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();

    QTimer m_refit;
};

} // namespace tf
