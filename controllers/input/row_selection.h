#pragma once

#include <QItemSelectionModel>

#include <optional>

namespace tf {

/// What is selected in a model, which is mostly one row. A board and its panels share it.
class RowSelection : public QItemSelectionModel
{
public:
    explicit RowSelection(QAbstractItemModel &model) : QItemSelectionModel(&model) {}

    std::optional<int> row() const;
    void selectRow(std::optional<int> row);
};

} // namespace tf
