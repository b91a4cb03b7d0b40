package org.asobiba.app.window;

import java.util.concurrent.CompletableFuture;
import org.asobiba.cli.launch.LaterRequests;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.storage.Store;

/** What the workbench is handed from outside. It is a service, because that is how e4 injection finds it. */
public record Launch(CompletableFuture<Store> store, WindowRequest first, LaterRequests later) {}
