#pragma once

#include "model/items/row_model.h"

#include <QGraphicsObject>
#include <QGraphicsScene>
#include <QItemSelectionModel>
#include <QPointer>

#include <algorithm>
#include <functional>
#include <utility>

namespace tf {

/// A scene item that shows one row of an item model.
template <class Value>
class RowItem : public QGraphicsObject
{
public:
    using Row = Value;
    using QGraphicsObject::QGraphicsObject;

    /// Called with the row when the item is new, and whenever the row changes.
    virtual void follow(const Row &row) = 0;
    virtual void showSelected(bool /*isSelected*/) {}
    /// The row has gone. True to stay for a last animation, and false to be deleted at once.
    virtual bool leave() { return false; }
};

/// For RowItems: makes each item from these arguments, which must outlive it, and adds it.
template <class Item, class... Arguments>
std::function<Item *()> addingTo(QGraphicsScene &scene, const Arguments &...arguments)
{
    return [&] {
        auto *item = new Item(arguments...);
        scene.addItem(item);
        return item;
    };
}

/// Keeps one RowItem for each row of a model, for as long as the row exists.
template <class Item>
class RowItems : public QObject
{
public:
    /// `create` makes an item and puts it in the scene, which owns it.
    RowItems(const QAbstractItemModel &model, std::function<Item *()> create)
        : m_model(model), m_create(std::move(create))
    {
        using Model = QAbstractItemModel;
        connect(&model, &Model::rowsInserted, this, &RowItems::insert);
        connect(&model, &Model::rowsRemoved, this, &RowItems::remove);
        connect(&model, &Model::dataChanged, this, &RowItems::change);
        connect(&model, &Model::modelReset, this, &RowItems::reset);
        connect(&model, &Model::layoutAboutToBeChanged, this, &RowItems::rememberOrder);
        connect(&model, &Model::layoutChanged, this, &RowItems::reorder);
        reset();
    }

    /// Tells each item whether its row is selected, from now on.
    void showSelection(const QItemSelectionModel &selection)
    {
        Q_ASSERT(selection.model() == &m_model);
        const auto show = [this](const QItemSelection &selected, const QItemSelection &deselected) {
            for (const QModelIndex &index : deselected.indexes())
                m_items.at(index.row())->showSelected(false);
            for (const QModelIndex &index : selected.indexes())
                m_items.at(index.row())->showSelected(true);
        };
        connect(&selection, &QItemSelectionModel::selectionChanged, this, show);
        show(selection.selection(), {});
    }

    /// In the order of the rows.
    const QList<Item *> &items() const { return m_items; }

    /// Has every item follow its row again, and the leavers go, as when the board has turned.
    void refresh()
    {
        deleteLeavers();
        if (!m_items.isEmpty())
            change(m_model.index(0, 0), m_model.index(m_model.rowCount() - 1, 0));
    }

    /// Deletes the items that have outlived their rows, but for any that may stay.
    void deleteLeavers(const std::function<bool(const Item &)> &mayStay = {})
    {
        for (const QPointer<Item> &item : std::as_const(m_leavers)) {
            if (item && !(mayStay && mayStay(*item)))
                delete item;
        }
        m_leavers.removeAll(nullptr);
    }

private:
    void insert(const QModelIndex &, int first, int last)
    {
        m_items.insert(first, last - first + 1, nullptr);
        std::generate_n(m_items.begin() + first, last - first + 1, m_create);
        change(m_model.index(first, 0), m_model.index(last, 0));
    }

    void remove(const QModelIndex &, int first, int last)
    {
        m_leavers.removeAll(nullptr);
        for (Item *item : m_items.sliced(first, last - first + 1)) {
            if (item->leave())
                m_leavers << item;
            else
                delete item;
        }
        m_items.remove(first, last - first + 1);
    }

    void change(const QModelIndex &first, const QModelIndex &last)
    {
        for (int row = first.row(); row <= last.row(); ++row)
            m_items.at(row)->follow(valueAt<typename Item::Row>(m_model.index(row, 0)));
    }

    void reset()
    {
        deleteLeavers();
        qDeleteAll(std::exchange(m_items, {}));
        if (m_model.rowCount() > 0)
            insert({}, 0, m_model.rowCount() - 1);
    }

    void rememberOrder()
    {
        for (int row = 0; row < m_items.size(); ++row)
            m_oldOrder.emplace_back(m_model.index(row, 0), m_items.at(row));
    }

    void reorder()
    {
        for (const auto &[index, item] : std::exchange(m_oldOrder, {}))
            m_items[index.row()] = item;
    }

    const QAbstractItemModel &m_model;
    std::function<Item *()> m_create;
    QList<Item *> m_items;
    QList<QPointer<Item>> m_leavers; ///< They may delete themselves.
    QList<std::pair<QPersistentModelIndex, Item *>> m_oldOrder;
};

} // namespace tf
