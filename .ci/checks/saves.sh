# A thousand kills during writes lose nothing that was flushed. The tests alone make forty.
KILLS=1000 cargo test --quiet --workspace --test library a_killed_writer | grep ' 1 passed'
