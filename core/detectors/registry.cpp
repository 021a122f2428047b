#include "core/detectors/registry.h"

#include "core/detectors/methods/methods.h"
#include "core/numeric/text.h"

namespace oddscope {

std::string Method::whyUnusable(std::size_t contextCount) const
{
    if (contextCount >= fewestContexts) {
        return "";
    }
    return name + " learns to tell contexts apart, so it needs at least " + exactText(fewestContexts) + " of them.";
}

const std::vector<Method>& allMethods()
{
    static const std::vector<Method> methods{
        individualAutoencoders(), sharedAutoencoder(), candeOneHot(),       candeEmbedding(32),
        candeEmbedding(64),       candeEmbedding(128), candeEmbedding(256),
    };
    return methods;
}

const Method& methodNamed(const std::string& name)
{
    std::vector<std::string> known;
    for (const Method& method : allMethods()) {
        if (method.name == name) {
            return method;
        }
        known.push_back(method.name);
    }
    throw UsageError("Unknown method \"" + name + "\". The methods are " + joinText(known, ", ") + ".");
}

std::vector<std::string> candePaperMethods()
{
    return {"ae-individual",  "ae", "cande-onehot", "cande-embed-32", "cande-embed-64", "cande-embed-128",
            "cande-embed-256"};
}

std::string defaultMethod()
{
    return "cande-onehot";
}

} // namespace oddscope
