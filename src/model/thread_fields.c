#include "model/thread_fields.h"

#define MEMBERS_NAMED 4
/* Servers put whole requests into the names of threads. */
#define LONGEST_NAME 32
#define MICROSECONDS 1000000

const struct fact_info thread_field_infos[THREAD_FIELD_COUNT] = {
#define THREAD_FIELD(id, name, type, meaning) {name, TYPE_##type, SHOWN_RULES, meaning},
#include "model/facts/thread_fields.def"
#undef THREAD_FIELD
};

bool thread_field_is_shared(enum thread_field field)
{
    return field != THREAD_NAME && field != THREAD_WANTS && field != THREAD_FROZEN &&
           field != THREAD_SAME_DUMPS && (field < THREAD_CPU || field > THREAD_ALLOCATED) &&
           (field < THREAD_POOL || field > THREAD_POOL_ADVICE);
}

uint32_t thread_position(const struct thread *thread, enum thread_field field)
{
    const uint32_t position = field == THREAD_CODE     ? thread->code
                              : field == THREAD_CALLER ? thread->stack->caller
                                                       : thread->stack->call;
    return position < thread->stack->depth ? position : NO_SITE;
}

static struct value short_name_at(const struct thread *thread, uint32_t position,
                                  struct arena *arena)
{
    const struct site *site = stack_site(thread->stack, position);
    return site != NULL ? (struct value){.text = site_short_name(site, arena),
                                         .line = thread_frame(thread, position, arena).line}
                        : (struct value){0};
}

static struct value place_of(const struct thread *thread, struct arena *arena)
{
    return short_name_at(thread, thread->code != NO_SITE ? thread->code : 0, arena);
}

/* A lock parks its threads on an inner class, such as ReentrantLock$NonfairSync. */
static struct value wanted_by(const struct thread *thread)
{
    const struct slice class = class_short_name(thread->wait.lock.type);
    return (struct value){.text = slice_ends(class, "Sync") ? slice_before(class, "$") : class,
                          .line = thread->wait.lock.line};
}

/* "a, b and c", from the thread on round its cycle. */
static struct slice name_cycle(const struct thread *thread, bool by_place, struct arena *arena)
{
    struct slice named[MEMBERS_NAMED + 1];
    size_t count = 0;
    for (uint32_t left = thread->cycle; left > 0 && count <= MEMBERS_NAMED; left--) {
        named[count] = by_place ? place_of(thread, arena).text : thread_label(thread, arena);
        size_t same = 0;
        while (same < count && !slice_same(named[same], named[count])) {
            same++;
        }
        count += named[count].size > 0 && (same == count || !by_place);
        thread = thread->awaits;
    }
    struct slice text = SLICE_EMPTY;
    for (size_t i = 0; i < count; i++) {
        const struct slice whole = i == MEMBERS_NAMED ? slice_of("more") : named[i];
        const struct slice item = by_place ? whole : slice_to_character(whole, LONGEST_NAME);
        text = arena_format(arena, "%.*s%s%.*s%s", SLICE_ARGS(text),
                            i == 0           ? ""
                            : i + 1 == count ? " and "
                                             : ", ",
                            SLICE_ARGS(item), item.size < whole.size ? "..." : "");
    }
    return text;
}

static struct value of_waiter(const struct thread *waiter, enum thread_field field,
                              struct arena *arena)
{
    switch (field) {
    case THREAD_HOLDS:
        return activity_is_blocked(waiter->doing) ? wanted_by(waiter) : (struct value){0};
    case THREAD_WAITER:
        return (struct value){.text = thread_label(waiter, arena), .line = waiter->line};
    case THREAD_WAITER_DOING:
        return (struct value){.text = slice_of(activity_names[waiter->doing])};
    case THREAD_WAITER_PLACE:
        return place_of(waiter, arena);
    default:
        return short_name_at(waiter, waiter->stack->call, arena);
    }
}

static struct slice plain_text(const struct thread *thread, enum thread_field field,
                               struct arena *arena)
{
    static const char *const states[] = {"", "runnable", "blocked", "waiting", "timed-waiting"};
    switch (field) {
    case THREAD_STATE:
        return slice_of(states[thread->state]);
    case THREAD_DOING:
        return slice_of(activity_names[thread->doing]);
    case THREAD_ACTION:
        return slice_of(activity_words[thread->doing]);
    case THREAD_STANDING:
        return slice_of(standing_names[thread_standing(thread)]);
    case THREAD_PROGRESS:
        return slice_of(progress_names[thread->progress]);
    case THREAD_AWAITS:
        return thread->awaits != NULL ? thread_label(thread->awaits, arena) : SLICE_EMPTY;
    case THREAD_CYCLE_NAMES:
    case THREAD_CYCLE_PLACES:
        return name_cycle(thread, field == THREAD_CYCLE_PLACES, arena);
    case THREAD_POOL:
        return thread->pool->size > 1 ? thread->pool->name : thread_label(thread, arena);
    case THREAD_POOL_PRODUCT:
        return thread->pool->product;
    case THREAD_POOL_ADVICE:
        return thread->pool->advice;
    default:
        return thread->pool->family->name;
    }
}

static struct value text_field(const struct thread *thread, enum thread_field field,
                               struct arena *arena)
{
    if (field >= THREAD_HOLDS && field <= THREAD_WAITER_CALL) {
        return thread->chief_waiter != NULL ? of_waiter(thread->chief_waiter, field, arena)
                                            : (struct value){0};
    }
    switch (field) {
    case THREAD_NAME:
        return (struct value){.text = thread_label(thread, arena), .line = thread->line};
    case THREAD_PLACE:
        return place_of(thread, arena);
    case THREAD_VIA:
        return short_name_at(
            thread, thread->stack->caller != thread->stack->code ? thread->stack->caller : NO_SITE,
            arena);
    case THREAD_ENTRY:
        return short_name_at(
            thread, thread->stack->entry != thread->code ? thread->stack->entry : NO_SITE, arena);
    case THREAD_WANTS:
        return wanted_by(thread);
    default:
        return (struct value){.text = plain_text(thread, field, arena)};
    }
}

static bool bool_field(const struct thread *thread, enum thread_field field)
{
    switch (field) {
    case THREAD_DAEMON:
        return thread->daemon == ANSWER_YES;
    case THREAD_KEEPS_ALIVE:
        return thread->daemon == ANSWER_NO;
    case THREAD_VIRTUAL:
        return thread->is_virtual;
    case THREAD_CURRENT:
        return thread->is_current;
    case THREAD_GUESSED:
        return thread->cycle > 0 ? thread->is_cycle_guessed
                                 : thread->chief_waiter != NULL && thread->chief_waiter->is_guess;
    case THREAD_DELAYS_EXIT:
        return thread->delays_exit;
    case THREAD_FROZEN:
        return thread->has_cpu_share && thread->same_dumps > 1 && thread->cpu_gain_us == 0;
    case THREAD_QUEUE_LASTS:
        return thread->queue_lasts;
    default:
        return thread->holders_wait;
    }
}

static uint64_t number_field(const struct thread *thread, enum thread_field field)
{
    const struct pool *pool = thread->pool;
    switch (field) {
    case THREAD_WAITERS:
        return thread_is_root(thread) ? thread->waiters : 0;
    case THREAD_BLOCKED:
        return thread_is_root(thread) ? thread->blocked : 0;
    case THREAD_CYCLE:
        return thread->cycle;
    case THREAD_SAME_DUMPS:
        return thread->same_dumps;
    case THREAD_CPU:
        return thread->cpu_share;
    case THREAD_CPU_SECONDS:
        return thread->cpu_us / MICROSECONDS;
    case THREAD_ALLOCATED:
        return thread->allocated;
    case THREAD_PEERS:
        return thread->crowd->size;
    case THREAD_STALLED:
        return thread->crowd->stalled;
    case THREAD_POOL_SIZE:
        return pool->size;
    case THREAD_POOL_IDLE:
        return pool->idle;
    case THREAD_POOL_SHARE:
        return 100 * (uint64_t)thread->pool_crowd->size / pool->size;
    case THREAD_FAMILY_SIZE:
        return pool->family->size;
    case THREAD_FAMILY_POOLS:
        return pool->family->pools;
    default:
        return pool->family->growth;
    }
}

bool thread_get(const struct thread *thread, enum thread_field field, struct arena *arena,
                struct value *value)
{
    switch (thread_field_infos[field].type) {
    case TYPE_TEXT:
        *value = text_field(thread, field, arena);
        return value->text.size > 0;
    case TYPE_BOOL:
        *value = (struct value){.number = bool_field(thread, field)};
        return true;
    default:
        *value = (struct value){.number = number_field(thread, field)};
        return field == THREAD_CPU           ? thread->has_cpu_share
               : field == THREAD_CPU_SECONDS ? thread->has_cpu
                                             : field != THREAD_ALLOCATED || value->number > 0;
    }
}
