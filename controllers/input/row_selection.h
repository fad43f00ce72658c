#pragma once

#include <QItemSelectionModel>

#include <optional>

namespace tf {

/// The one row of a model that is selected, if any. A board and its panels share it.
class RowSelection : public QItemSelectionModel
{
public:
    explicit RowSelection(QAbstractItemModel &model) : QItemSelectionModel(&model) {}

    std::optional<int> row() const;
    void selectRow(std::optional<int> row);
};

} // namespace tf
