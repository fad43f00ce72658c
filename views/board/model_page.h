#pragma once

#include "views/board/game_page.h"

namespace tf {

/// A page that shows one game's item models, and passes every frame on to them.
template <class Models>
class ModelPage : public GamePage
{
public:
    ModelPage() = default;
    explicit ModelPage(Seed seed) : m_models(seed) {}
    ~ModelPage() override
    {
        // The children read the models, which would otherwise go first.
        while (!children().isEmpty())
            delete children().last();
    }

    void present(const Frame &frame) override
    {
        m_models.present(frame);
        if (frame.cause == Frame::Cause::NewMatch)
            beginMatch(frame);
    }

    QString prompt() const override { return m_models.prompt(); }

protected:
    virtual void beginMatch(const Frame &) {}

    Models m_models;
};

} // namespace tf
