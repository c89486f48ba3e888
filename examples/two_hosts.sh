#!/bin/sh
# The scorer on one host and the rest of the stack on another, as two network namespaces.
# Usage: examples/two_hosts.sh INSTRUCTION [model:=MODEL]
# It needs `saycan` on the PATH, iproute2 and user namespaces, and leaves this machine's network alone.
set -eu

# Only the first process of the new namespaces goes on to change the network.
if [ "${1:?give an instruction}" != --inside ] || [ $$ != 1 ]; then
    # Leaving the process namespace ends everything that was started in it.
    exec unshare --map-root-user --net --mount --pid --fork --kill-child --mount-proc \
        sh "$0" --inside "$@"
fi
instruction=$2
shift 2

mount -t tmpfs none /run
ip netns add scorer
ip link add robot0 type veth peer name scorer0 netns scorer
ip address add 10.7.0.1/24 dev robot0
ip -n scorer address add 10.7.0.2/24 dev scorer0
for device in lo robot0; do ip link set "$device" up; done
for device in lo scorer0; do ip -n scorer link set "$device" up; done

# With its own /dev/shm, or DDS would go round the network by shared memory.
ip netns exec scorer sh -c 'mount -t tmpfs none /dev/shm && exec saycan up "$@"' sh \
    scorer:=alone discovery:=subnet "$@" &
scorer=$!

mount -t tmpfs none /dev/shm
saycan run -- "$instruction" scorer:=external discovery:=subnet speed:=0 &
robot=$!
# If the scorer can't start, the robot would wait for it for ever.
(while kill -0 "$scorer" 2>/dev/null; do sleep 1; done; kill "$robot") &
wait "$robot"
awk '/robot0/ { print "bytes from the scorer'\''s host:", $2 }' /proc/net/dev
