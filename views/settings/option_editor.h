#pragma once

#include "model/options/option.h"

#include <functional>

class QWidget;

namespace tf {

/// The widget that suits one option, with its value as JSON.
struct OptionEditor
{
    QWidget *widget = nullptr;
    std::function<QJsonValue()> value;
    std::function<void(const QJsonValue &)> setValue;

    static OptionEditor create(const Option &option, const std::function<void()> &onChange);
};

} // namespace tf
