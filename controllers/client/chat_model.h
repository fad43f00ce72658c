#pragma once

#include "controllers/client/presence.h"
#include "model/items/row_model.h"

namespace tf {

/// The latest lines of chat, the oldest first.
class ChatModel : public RowModel<Remark, &Remark::id>
{
public:
    /// In a lobby nobody has a seat, and so nobody is a watcher.
    enum class Place { Game, Lobby };

    explicit ChatModel(Place place = Place::Game) : m_place(place) {}

    void add(const Remark &remark);

protected:
    QVariant field(const Remark &remark, int column, int role) const override;

private:
    Place m_place;
};

} // namespace tf
